# d3d9.dll, which a program built with Microsoft's headers loads in place of Windows' own.
if(NOT WIN32)
    return()
endif()

southpaw_module(dll OUTSIDE_LIBRARY USES guest)
find_package(Threads REQUIRED)

# The library without its readers of model files, which take long to build: see no_models.c. As it is an archive, the DLL
# takes from it only what it lacks, and so not the plain COM tables: see tables.c.
get_property(modules GLOBAL PROPERTY SOUTHPAW_LIBRARY_TARGETS)
list(REMOVE_ITEM modules southpaw_model southpaw_guest)
set(model ${PROJECT_SOURCE_DIR}/src/direct3d/model)
add_library(southpaw_dll_parts STATIC ${model}/normals.c ${model}/weld.c $<TARGET_OBJECTS:southpaw_guest>)
foreach(module IN LISTS modules)
    get_target_property(links ${module} LINK_LIBRARIES)
    list(FILTER links EXCLUDE REGEX "southpaw_")
    target_sources(southpaw_dll_parts PRIVATE $<TARGET_OBJECTS:${module}>)
    target_link_libraries(southpaw_dll_parts PRIVATE southpaw_options ${links})
endforeach()

add_library(southpaw_d3d9_dll MODULE d3d9.def $<TARGET_OBJECTS:southpaw_dll>)
target_link_libraries(southpaw_d3d9_dll PRIVATE southpaw_dll_parts dwmapi winmm)
target_link_options(southpaw_d3d9_dll PRIVATE -static LINKER:--enable-stdcall-fixup $<$<CONFIG:Release>:-s>)
set_target_properties(southpaw_d3d9_dll PROPERTIES PREFIX "" OUTPUT_NAME d3d9 LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
