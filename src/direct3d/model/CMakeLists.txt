southpaw_module(model USES base LINKS assimp::assimp)
target_sources(southpaw_model PRIVATE ${SOUTHPAW_ASSIMP_ASSERTIONS})

# Unrolls the loops over three axes or corners, which run for every vertex.
target_compile_options(southpaw_model PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O3> -fno-math-errno)
