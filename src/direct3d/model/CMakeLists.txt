southpaw_module(model USES base LINKS assimp::assimp cgltf_headers rply_headers)
target_sources(southpaw_model PRIVATE ${SOUTHPAW_ASSIMP_ASSERTIONS})

# Unrolls the loops over three axes or corners, which run for every vertex.
target_compile_options(southpaw_model PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O3> -fno-math-errno)

# The libraries are compiled small. cgltf reads numbers where the file puts them, which a careless one does not align.
set_source_files_properties(gltf/library.c ply/library.c PROPERTIES COMPILE_OPTIONS "-Os;-fno-sanitize=alignment")
