foreach(name formats obj damaged pictures)
    southpaw_test(model_${name} ${name}.c samples.c)
    target_link_libraries(test_model_${name} PRIVATE southpaw_shell)
endforeach()
