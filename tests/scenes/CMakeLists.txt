southpaw_test(scenes scenes.c rig.c language.c limits.c notations.c slides.c homework.c marks.c manual.c plain_gl.c)
target_link_libraries(test_scenes PRIVATE southpaw_shell)
target_compile_definitions(test_scenes PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_scenes southpaw_program)
