add_test(NAME scripts_packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages)
