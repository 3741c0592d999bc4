cmake_minimum_required(VERSION 3.24)
project(Southpaw VERSION 0.2.0 DESCRIPTION "A teaching renderer for the 3D pipeline" LANGUAGES C CXX)

option(SOUTHPAW_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/modules.cmake)

file(GLOB dependencies CONFIGURE_DEPENDS third_party/*.cmake)
foreach(dependency IN LISTS dependencies)
    include(${dependency})
endforeach()

add_subdirectory(src)

if(SOUTHPAW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
