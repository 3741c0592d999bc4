southpaw_module(cpu USES frame)
set(speed_options $<$<CONFIG:Release,RelWithDebInfo>:-O3> -fno-math-errno)
target_compile_options(southpaw_cpu PRIVATE ${speed_options})
# These two are wide already. To gather their few scalars into vectors as well only adds delay.
set_source_files_properties(geometry.c draw_tile.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

# The wide stages are compiled a second time for AVX2, and renderer.c chooses at run time.
include(CheckCSourceCompiles)
check_c_source_compiles("int main(void) { return __x86_64__; }" SOUTHPAW_X86_64)
if(SOUTHPAW_X86_64)
    add_library(southpaw_cpu_avx2 OBJECT geometry.c draw_tile.c)
    target_link_libraries(southpaw_cpu_avx2 PRIVATE southpaw_frame)
    target_compile_definitions(southpaw_cpu_avx2 PRIVATE WIDE_AVX2)
    target_compile_options(southpaw_cpu_avx2 PRIVATE ${speed_options} -mavx2 -mbmi -mbmi2 -mfma -mpopcnt)
    # Otherwise GCC copies structures of vectors in halves, and loading them whole again stalls. It also
    # moves loop counters into vector registers (stv), which are all needed.
    target_compile_options(southpaw_cpu_avx2 PRIVATE "$<$<C_COMPILER_ID:GNU>:-mmove-max=256;-mstore-max=256;-mno-stv>")
    target_compile_definitions(southpaw_cpu PRIVATE SOUTHPAW_HAS_AVX2)
    set_property(GLOBAL APPEND PROPERTY SOUTHPAW_LIBRARY_TARGETS southpaw_cpu_avx2)
endif()
