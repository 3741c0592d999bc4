southpaw_test(ui)
target_link_libraries(test_ui PRIVATE southpaw_shell)
