foreach(name IN ITEMS misuse lifetimes state recording pictures targets)
    southpaw_test(device_${name} ${name}.c bench.c)
endforeach()

set(spellings -fsyntax-only -Wall -Werror -I${SOUTHPAW_PUBLIC_HEADERS} ${CMAKE_CURRENT_SOURCE_DIR}/spellings.c)
add_test(NAME device_tables_in_c COMMAND ${CMAKE_C_COMPILER} ${spellings})
add_test(NAME device_tables_in_cpp COMMAND ${CMAKE_CXX_COMPILER} -DCINTERFACE -xc++ ${spellings})
