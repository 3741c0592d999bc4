# Hands check.cmake each module's folder, its USES and its object files.
get_property(modules GLOBAL PROPERTY SOUTHPAW_MODULES)
set(rules "set(floors ${SOUTHPAW_FLOORS})\nset(modules ${modules})\n")
foreach(module IN LISTS modules)
    get_target_property(uses southpaw_${module} SOUTHPAW_USES)
    get_target_property(folder southpaw_${module} SOURCE_DIR)
    string(APPEND rules "set(uses_${module} ${uses})\nset(folder_${module} \"${folder}\")\n"
        "set(objects_${module} \"$<TARGET_OBJECTS:southpaw_${module}>\")\n")
endforeach()
if(TARGET southpaw_cpu_avx2)
    string(APPEND rules "list(APPEND objects_cpu \"$<TARGET_OBJECTS:southpaw_cpu_avx2>\")\n")
endif()
file(GENERATE OUTPUT rules.cmake CONTENT "${rules}")

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DRULES=${CMAKE_CURRENT_BINARY_DIR}/rules.cmake -DNM=${CMAKE_NM}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
