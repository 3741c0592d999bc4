southpaw_test(lessons lessons.c rig.c)
southpaw_test(lesson_claims claims.c rig.c)
southpaw_test(confusions confusions.c rig.c)
southpaw_test(lesson_faults faults.c)
southpaw_test(lectures lectures.c rig.c)
southpaw_test(listing listing.c rig.c)
target_compile_definitions(test_lectures PRIVATE DECK_FOLDER="${PROJECT_SOURCE_DIR}/assets/decks")

# test_listing leaves every lesson's copied code in copied.c and copied.cpp. It must compile as a user would compile it.
set_tests_properties(listing PROPERTIES FIXTURES_SETUP copied_code)
set(checks -fsyntax-only -Wall -Wextra -Werror -I${PROJECT_SOURCE_DIR}/src/direct3d/include)
add_test(NAME copied_code_is_c COMMAND ${CMAKE_C_COMPILER} ${checks} copied.c)
add_test(NAME copied_code_is_cpp COMMAND ${CMAKE_CXX_COMPILER} ${checks} copied.cpp)
set_tests_properties(copied_code_is_c copied_code_is_cpp PROPERTIES FIXTURES_REQUIRED copied_code)
