# The few functions that every folder's CMakeLists.txt is written in.

# The floors of src/, from the lowest. A module is included by its own name, without its floor's: "frame/draw.h".
set(SOUTHPAW_FLOORS system pipeline direct3d teaching window programs)
set(SOUTHPAW_PUBLIC_HEADERS ${PROJECT_SOURCE_DIR}/src/direct3d/include)
list(TRANSFORM SOUTHPAW_FLOORS PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE floor_folders)

# What all of Southpaw's own code is compiled with. Without fused multiply-add, every processor draws the same picture.
add_library(southpaw_options INTERFACE)
target_include_directories(southpaw_options INTERFACE ${floor_folders} ${SOUTHPAW_PUBLIC_HEADERS})
target_compile_options(southpaw_options INTERFACE -Wall -Wextra -Wconversion -ffp-contract=off)
target_compile_definitions(southpaw_options INTERFACE SOUTHPAW_VERSION="${PROJECT_VERSION}")

# southpaw_module(NAME [USES module...] [LINKS library...] [EXCLUDE regex] [OUTSIDE_LIBRARY])
# Makes the target southpaw_NAME from the sources in and below this folder, less those that match EXCLUDE.
# USES names the folders that it may include; they carry through, and tests/layers checks them.
# Unless it is OUTSIDE_LIBRARY, the module becomes part of libsouthpaw.
function(southpaw_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module OUTSIDE_LIBRARY EXCLUDE "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp *.h)
    if(module_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${module_EXCLUDE}")
    endif()

    add_library(southpaw_${name} OBJECT ${sources})
    set_target_properties(southpaw_${name} PROPERTIES LINKER_LANGUAGE C SOUTHPAW_USES "${module_USES}")
    target_link_libraries(southpaw_${name} PUBLIC southpaw_options ${module_LINKS})
    foreach(used IN LISTS module_USES)
        target_link_libraries(southpaw_${name} PUBLIC $<TARGET_NAME_IF_EXISTS:southpaw_${used}>)
    endforeach()

    set_property(GLOBAL APPEND PROPERTY SOUTHPAW_MODULES ${name})
    if(NOT module_OUTSIDE_LIBRARY)
        set_property(GLOBAL APPEND PROPERTY SOUTHPAW_LIBRARY_TARGETS southpaw_${name})
    endif()
endfunction()

# southpaw_embed(TARGET SYMBOL FILE...)
# Compiles the files into the target as `const EmbeddedFile SYMBOL[]`; see base/embedded.h.
function(southpaw_embed target symbol)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${script} ${ARGN} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DOUTPUT=${output} "-DFILES=${ARGN}" -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()

# southpaw_subfolders(PARENT)
# Adds each folder in PARENT that has a CMakeLists.txt.
function(southpaw_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
