southpaw_test(viewer_layout layout.c)
southpaw_test(matrix_story)

southpaw_test(window)
target_link_libraries(test_window PRIVATE southpaw_desktop)
add_dependencies(test_window southpaw_program)

foreach(name viewer_keys viewer_mouse viewer_notation viewer_presenting viewer_random viewer_work viewer_scenes
             viewer_stops viewer_touch)
    string(REPLACE viewer_ "" file ${name})
    southpaw_test(${name} ${file}.c seat.c)
    target_link_libraries(test_${name} PRIVATE southpaw_desktop)
endforeach()
target_sources(test_viewer_mouse PRIVATE ../benchmark/ring_files.c)

southpaw_test(viewer_projector projector.c student.c seat.c)
target_link_libraries(test_viewer_projector PRIVATE southpaw_desktop)
southpaw_test(tries student.c tries.c lesson_tries.c scene_tries.c seat.c)
target_link_libraries(test_tries PRIVATE southpaw_desktop)
