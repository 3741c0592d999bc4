southpaw_module(gl USES frame convention platform)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
southpaw_embed(southpaw_gl embedded_shaders ${shaders})
