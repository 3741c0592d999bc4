add_library(gl_test_support STATIC paths.c random_scene.c random_state.c random_targets.c random_textures.c)
target_link_libraries(gl_test_support PUBLIC southpaw_shell)

foreach(name agreement coverage switches trace shaders running sharing)
    southpaw_test(gl_${name} ${name}.c)
    target_link_libraries(test_gl_${name} PRIVATE gl_test_support)
endforeach()

# The browser's substitutes, on the OpenGL ES that WebGL2 is defined by.
add_test(NAME gl_agreement_es COMMAND test_gl_agreement 11 15)
add_test(NAME gl_coverage_es COMMAND test_gl_coverage)
set_tests_properties(gl_agreement_es gl_coverage_es PROPERTIES ENVIRONMENT SOUTHPAW_GL=es)
set_tests_properties(gl_agreement_es PROPERTIES LABELS thorough)

southpaw_test(gl_verdict verdict.c ../lessons/rig.c ../model/samples.c)
target_link_libraries(test_gl_verdict PRIVATE southpaw_shell)

# These ask of a driver only what OpenGL promises. `scripts/test --own-driver` and tests/ports/drivers run them.
set_tests_properties(gl_agreement gl_trace gl_running gl_sharing gl_verdict PROPERTIES LABELS any-driver)
