southpaw_module(listing USES base lessons)
file(GLOB lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/teaching/lessons/*.c)
southpaw_embed(southpaw_listing lesson_sources ${lesson_files})
