foreach(floor IN LISTS SOUTHPAW_FLOORS)
    southpaw_subfolders(${floor})
endforeach()
get_property(library_targets GLOBAL PROPERTY SOUTHPAW_LIBRARY_TARGETS)

# Every module, with its inner names in reach: what the program and the unit tests link.
add_library(southpaw_core STATIC)
target_link_libraries(southpaw_core PUBLIC ${library_targets})

include(../packaging/licences.cmake)
if(EMSCRIPTEN) # a page has no use for a library
    include(../packaging/web.cmake)
    return()
endif()

# What other people's programs link. It exports the public headers' names and no others.
add_library(southpaw SHARED)
add_library(Southpaw::Southpaw ALIAS southpaw)
target_link_libraries(southpaw PRIVATE ${library_targets} INTERFACE m)
target_include_directories(southpaw PUBLIC
    $<BUILD_INTERFACE:${SOUTHPAW_PUBLIC_HEADERS}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/southpaw>)
set_target_properties(southpaw PROPERTIES EXPORT_NAME Southpaw VERSION ${PROJECT_VERSION} SOVERSION 1 LINKER_LANGUAGE CXX)

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # nor those of the static libraries in it: a program may have its own Dear ImGui
    target_link_options(southpaw PRIVATE LINKER:--exclude-libs,ALL)
endif()

include(../packaging/install.cmake)
if(WIN32)
    include(../packaging/windows.cmake)
elseif(NOT APPLE)
    include(../packaging/linux.cmake)
endif()
