southpaw_module(viewer USES marking classroom explain figure inspect listing ui)

# The live shader is shown beside the C that does the same step.
set(c_sources docs/examples/rasterizer.c src/pipeline/cpu/vertex/lighting.h src/pipeline/cpu/vertex/coordinates.h)
list(TRANSFORM c_sources PREPEND ${PROJECT_SOURCE_DIR}/)
southpaw_embed(southpaw_viewer embedded_c_sources ${c_sources})
