add_library(gl_test_support STATIC paths.c random_scene.c random_state.c random_textures.c)
target_link_libraries(gl_test_support PUBLIC southpaw_shell)

foreach(name agreement coverage switches trace shaders running sharing)
    southpaw_test(gl_${name} ${name}.c)
    target_link_libraries(test_gl_${name} PRIVATE gl_test_support)
endforeach()

# The browser's substitutes, on the OpenGL ES that WebGL2 is defined by.
add_test(NAME gl_agreement_es COMMAND test_gl_agreement 11 15)
add_test(NAME gl_coverage_es COMMAND test_gl_coverage)
set_tests_properties(gl_agreement_es gl_coverage_es PROPERTIES ENVIRONMENT SOUTHPAW_GL=es)

# The verdict: on this machine's driver, and then on two of Mesa's that take the liberties which OpenGL allows. Shaders
# from the cache would ignore the second one's settings.
southpaw_test(gl_verdict verdict.c ../lessons/rig.c ../model/samples.c)
target_link_libraries(test_gl_verdict PRIVATE southpaw_shell)
add_test(NAME gl_verdict_softpipe COMMAND test_gl_verdict sweeps)
add_test(NAME gl_verdict_loose_mips COMMAND test_gl_verdict sweeps)
set_tests_properties(gl_verdict_softpipe PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=softpipe")
set_tests_properties(gl_verdict_loose_mips PROPERTIES ENVIRONMENT
    "LIBGL_ALWAYS_SOFTWARE=1;GALLIVM_PERF=brilinear,rho_approx;MESA_SHADER_CACHE_DISABLE=true")
