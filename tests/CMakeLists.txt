find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# southpaw_test(NAME [SOURCE...])
# Makes the cmocka program test_NAME, from the given sources or else NAME.c, and has CTest run it in this build folder.
# TEST_FOLDER is its source folder, and SOUTHPAW_PROGRAM the path of the built `southpaw`.
function(southpaw_test name)
    set(sources ${ARGN})
    if(NOT sources)
        set(sources ${name}.c)
    endif()
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE southpaw_core PkgConfig::cmocka)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(test_${name} PRIVATE TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
        SOUTHPAW_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/southpaw")
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O1>) # compiling a test takes longer than its own code
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

southpaw_subfolders(.)
