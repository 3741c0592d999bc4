southpaw_module(viewer USES marking classroom explain inspect listing ui)

# The live shader is shown beside the C that does the same step.
set(cpu_sources vertex/transform.h vertex/lighting.h vertex/coordinates.h vertex/vertex.h fog.h pixel/stages.h pixel/color.h)
list(TRANSFORM cpu_sources PREPEND ${PROJECT_SOURCE_DIR}/src/pipeline/cpu/)
southpaw_embed(southpaw_viewer embedded_cpu_sources ${cpu_sources})
