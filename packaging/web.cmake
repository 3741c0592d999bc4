# The browser's build: the program, and the target southpaw_page, which makes southpaw.html of it.
target_compile_options(southpaw_options INTERFACE -msimd128)
target_compile_options(southpaw_platform PRIVATE -Wno-dollar-in-identifier-extension)
# Linking at -O3 would double the time of a rebuild, to make a page that is a tenth smaller.
target_link_options(southpaw_program PRIVATE -msimd128 -O1
    -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=runSouthpaw -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH=1 -sEXPORTED_FUNCTIONS=_main,_malloc
    -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)

southpaw_licences(licences assimp cgif cglm cgltf cjson dejavu emscripten glad imgui lua rply stb utfcpp zlib)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(page ${PROJECT_BINARY_DIR}/southpaw.html)
file(GLOB page_parts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page.* ${CMAKE_CURRENT_LIST_DIR}/southpaw.svg
    ${PROJECT_SOURCE_DIR}/src/system/platform/web/*.js)
add_custom_command(OUTPUT ${page} DEPENDS southpaw_program ${page_parts} ${licences} VERBATIM
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_LIST_DIR}/page.py $<TARGET_FILE:southpaw_program> ${licences} ${page})
add_custom_target(southpaw_page ALL DEPENDS ${page})
