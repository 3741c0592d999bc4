# The Windows program, which needs only Windows's own DLLs, and the target southpaw_zip.
# MinGW's printf understands %zu where Windows's does not, but GCC checks formats against the latter; and MinGW's isnan
# and its kin narrow their argument in branches that are not taken. The other builds keep both warnings.
target_compile_definitions(southpaw_options INTERFACE __USE_MINGW_ANSI_STDIO=1)
target_compile_options(southpaw_options INTERFACE -Wno-format -Wno-float-conversion)
if(TARGET southpaw_cpu_avx2) # GCC does not align the stack to 32 bytes on Windows
    target_compile_options(southpaw_cpu_avx2 PRIVATE $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
else() # with 32-bit pointers, GCC warns of a loop's last turns although they cannot be reached
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/pipeline/cpu/tiles.c TARGET_DIRECTORY southpaw_cpu
        PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-Wno-aggressive-loop-optimizations>)
endif()

configure_file(${CMAKE_CURRENT_LIST_DIR}/southpaw.rc.in southpaw.rc @ONLY)
target_sources(southpaw_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/southpaw.rc)
target_link_options(southpaw_program PRIVATE -static -Wl,--stack,8388608 $<$<CONFIG:Release>:-s>)
target_link_options(southpaw PRIVATE -static)

southpaw_licences(licences assimp cgif cglm cgltf cjson dejavu glad glfw imgui lua mingw-w64 rply stb utfcpp zlib)
set(name southpaw-${PROJECT_VERSION}-windows)
set(SOUTHPAW_X86_DLL ${PROJECT_BINARY_DIR}-x86/bin/d3d9.dll CACHE FILEPATH "For the zip: what the 32-bit build has made")
add_custom_target(southpaw_zip WORKING_DIRECTORY ${PROJECT_BINARY_DIR} DEPENDS southpaw_program southpaw_d3d9_dll VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${name}/x64 ${name}/x86
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:southpaw_d3d9_dll> ${name}/x64
    COMMAND ${CMAKE_COMMAND} -E copy ${SOUTHPAW_X86_DLL} ${name}/x86
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:southpaw_program> ${licences} ${CMAKE_CURRENT_LIST_DIR}/README.txt ${name}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip ${name})
