southpaw_test(marking rules.c takes.c sweep.c pictures.c glsl.c command.c main.c)
target_link_libraries(test_marking PRIVATE southpaw_shell)
add_dependencies(test_marking southpaw_program)

southpaw_test(marking_window window.c ../viewer/seat.c)
target_link_libraries(test_marking_window PRIVATE southpaw_desktop)
add_dependencies(test_marking_window southpaw_program)

foreach(name marking marking_window)
    target_compile_definitions(test_${name} PRIVATE SOLUTIONS="${PROJECT_SOURCE_DIR}/assets/decks/solutions")
endforeach()
