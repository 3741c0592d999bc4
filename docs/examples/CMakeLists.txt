cmake_minimum_required(VERSION 3.16)
project(Examples C CXX)
find_package(Southpaw REQUIRED)

add_executable(triangle triangle.c)
target_link_libraries(triangle Southpaw::Southpaw)

add_executable(teapot teapot.cpp)
target_link_libraries(teapot Southpaw::Win32)

# This one uses nothing of Southpaw.
add_executable(rasterizer rasterizer.c)
target_link_libraries(rasterizer m)
