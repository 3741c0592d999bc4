file(GLOB corpus CONFIGURE_DEPENDS cases/*.c support/*.c math/*.c)
southpaw_test(conformance conformance.c harness/scene.c ${corpus})
target_include_directories(test_conformance PRIVATE .)

# Nearly all the time goes into llvmpipe compiling shaders that are used once, so these runs ask it not to optimise them.
function(conformance_run name filter)
    add_test(NAME conformance_${name} COMMAND test_conformance ${filter})
    set_tests_properties(conformance_${name} PROPERTIES ENVIRONMENT "GALLIVM_PERF=nopt;${ARGN}" COST 30)
endfunction()

conformance_run(column_vectors "column*")
conformance_run(row_vectors "row*")
conformance_run(es "hal*" SOUTHPAW_GL=es)
conformance_run(gl33 "hal*"
    MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control)
set_tests_properties(conformance_column_vectors conformance_row_vectors conformance_gl33 PROPERTIES LABELS thorough)
