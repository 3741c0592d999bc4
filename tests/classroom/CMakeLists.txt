southpaw_test(deck deck.c random_slide.c)
southpaw_test(deck_file)
southpaw_test(link link.c random_slide.c)
southpaw_test(player)
southpaw_test(quiz)

foreach(name deck deck_file link player)
    target_link_libraries(test_${name} PRIVATE southpaw_shell)
endforeach()

southpaw_test(presenter)
target_link_libraries(test_presenter PRIVATE southpaw_shell)

southpaw_test(deck_window)
target_link_libraries(test_deck_window PRIVATE southpaw_desktop)
add_dependencies(test_deck_window southpaw_program)
