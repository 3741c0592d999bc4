# How third_party/ gets a dependency: the system's package where there is one, else a pinned commit.
include(FetchContent)

# southpaw_fetch(NAME REPOSITORY COMMIT)
# Downloads the source into NAME_SOURCE_DIR, without running its own CMake.
macro(southpaw_fetch name repository commit)
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
endmacro()

# southpaw_debian_source(NAME PACKAGE[/SUBFOLDER])
# On Debian, has southpaw_fetch take NAME from a source package, so that a package mirror is the only network needed.
# SOUTHPAW_SOURCES=upstream in the environment asks for the pinned commit there too.
function(southpaw_debian_source name place)
    string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} given)
    string(REGEX MATCH "^[^/]+" package ${place})
    set(folder ${PROJECT_BINARY_DIR}/debian-sources)
    set(CMAKE_SYSROOT "") # or the query would be about the system being built for
    cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_CODENAME)
    if(${given} OR "$ENV{SOUTHPAW_SOURCES}" STREQUAL upstream OR NOT release MATCHES "^(bookworm|trixie)$")
        return()
    endif()
    if(NOT EXISTS ${folder}/${place})
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/debian-source ${folder} ${package})
    endif()
    if(EXISTS ${folder}/${place})
        set(${given} ${folder}/${place} CACHE PATH "" FORCE)
    endif()
endfunction()

# southpaw_headers(NAME HEADER REPOSITORY url COMMIT hash [SUFFIX installed-subfolder] [FOLDER source-subfolder]
#                  [DEBIAN package/subfolder])
# Makes the target NAME_headers for a library that needs no compiling.
function(southpaw_headers name header)
    cmake_parse_arguments(PARSE_ARGV 2 library "" "REPOSITORY;COMMIT;SUFFIX;FOLDER;DEBIAN" "")
    find_path(${name}_INCLUDE_FOLDER ${header} PATH_SUFFIXES ${library_SUFFIX})
    if(NOT ${name}_INCLUDE_FOLDER)
        if(library_DEBIAN)
            southpaw_debian_source(${name} ${library_DEBIAN})
        endif()
        southpaw_fetch(${name} ${library_REPOSITORY} ${library_COMMIT})
        set(${name}_INCLUDE_FOLDER ${${name}_SOURCE_DIR}/${library_FOLDER})
    endif()
    add_library(${name}_headers INTERFACE)
    target_include_directories(${name}_headers SYSTEM INTERFACE ${${name}_INCLUDE_FOLDER})
endfunction()
