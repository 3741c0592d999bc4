southpaw_test(d3dx_oracle oracle.c oracle/maths.c oracle/meshes.c oracle/states.c oracle/textures.c)
southpaw_test(d3dx_maths maths.c)
foreach(name mesh texture sprite font)
    southpaw_test(d3dx_${name} ${name}.c fixture.c)
    target_link_libraries(test_d3dx_${name} PRIVATE southpaw_shell)
endforeach()

southpaw_test(d3dx_cpp cpp.cpp)
set_target_properties(test_d3dx_cpp PROPERTIES CXX_STANDARD 11)
