southpaw_module(app OUTSIDE_LIBRARY EXCLUDE "/main\\.c$" USES viewer marking classroom explain gl)

add_executable(southpaw_program main.c)
target_link_libraries(southpaw_program PRIVATE southpaw_app southpaw_core)
set_target_properties(southpaw_program PROPERTIES OUTPUT_NAME southpaw)
install(TARGETS southpaw_program)
