southpaw_module(classroom USES renderer d3d9 d3dx model lessons inspect gl convention)

file(GLOB lectures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/decks/*.json)
southpaw_embed(southpaw_classroom embedded_lectures ${lectures})
