southpaw_module(scenes USES lessons d3d9 convention LINKS lua_library cglm_headers)

# A scene has Direct3D's names for states and their values: each that the header gives a value of its own.
set(header ${SOUTHPAW_PUBLIC_HEADERS}/d3d9states.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} constants REGEX "^(    |#define )D3D[A-Z0-9_]+ ")
list(FILTER constants EXCLUDE REGEX "FORCE_DWORD")
list(TRANSFORM constants REPLACE "^(    |#define )(D3D[A-Z0-9_]+) .*" "CONSTANT(\\2)")
list(JOIN constants "\n" constants)
file(CONFIGURE OUTPUT generated/state_constants.h CONTENT "${constants}\n")
target_include_directories(southpaw_scenes PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
