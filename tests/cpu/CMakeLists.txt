foreach(name invariance allocation)
    southpaw_test(cpu_${name} ${name}.c)
    target_link_libraries(test_cpu_${name} PRIVATE gl_test_support)
endforeach()
target_link_options(test_cpu_allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
southpaw_test(cpu_oracle oracle.c)
southpaw_test(cpu_raster raster.c)
southpaw_test(cpu_wide wide.c)

# A processor with AVX2 would otherwise never run the baseline.
add_test(NAME cpu_oracle_baseline COMMAND test_cpu_oracle)
add_test(NAME cpu_raster_baseline COMMAND test_cpu_raster)
add_test(NAME conformance_baseline COMMAND test_conformance "ref*")
set_tests_properties(cpu_oracle_baseline cpu_raster_baseline conformance_baseline
    PROPERTIES ENVIRONMENT SOUTHPAW_SIMD=baseline)
