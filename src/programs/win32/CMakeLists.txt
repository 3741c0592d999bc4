# southpaw-win32: a static library, because it supplies main. Windows has the real thing, and a browser no blocking loop.
if(WIN32 OR EMSCRIPTEN)
    return()
endif()

southpaw_module(win32 OUTSIDE_LIBRARY)
target_include_directories(southpaw_win32 PRIVATE include)

# Headers that programs include under other names, or in other letter cases. Their folder is searched last, so that on a
# file system that ignores case Windows.h is windows.h itself.
set(aliases ${CMAKE_CURRENT_BINARY_DIR}/aliases)
function(southpaw_alias header)
    foreach(alias IN LISTS ARGN)
        file(CONFIGURE OUTPUT ${aliases}/${alias} CONTENT "#include <${header}>\n")
    endforeach()
endfunction()
southpaw_alias(windows.h Windows.h WINDOWS.H windowsx.h Windowsx.h WindowsX.h mmsystem.h Mmsystem.h MMSystem.h
    timeapi.h strsafe.h Strsafe.h StrSafe.h winuser.h WinUser.h sdkddkver.h SDKDDKVer.h windef.h WinDef.h winbase.h WinBase.h
    wingdi.h WinGDI.h wtypes.h WTypes.h basetsd.h BaseTsd.h io.h direct.h)
southpaw_alias(tchar.h Tchar.h TCHAR.h TCHAR.H)
southpaw_alias(dinput.h Dinput.h DInput.h)
southpaw_alias(xinput.h Xinput.h XInput.h)
southpaw_alias(d3d9.h D3d9.h D3D9.h D3D9.H D3D9Types.h D3d9types.h D3D9Caps.h)
southpaw_alias(d3dx9.h D3dx9.h D3DX9.h D3DX9.H D3DX9math.h d3dx9Math.h D3dx9math.h D3DX9Math.h D3dx9core.h D3DX9Core.h D3dx9tex.h D3DX9Tex.h
    D3dx9mesh.h D3DX9Mesh.h D3dx9shape.h D3DX9Shape.h)

set(installed ${CMAKE_INSTALL_INCLUDEDIR}/southpaw-win32)
add_library(southpaw-win32 STATIC $<TARGET_OBJECTS:southpaw_win32>)
add_library(Southpaw::Win32 ALIAS southpaw-win32)
set_target_properties(southpaw-win32 PROPERTIES EXPORT_NAME Win32)
target_link_libraries(southpaw-win32 PUBLIC southpaw m ${CMAKE_DL_LIBS})
target_include_directories(southpaw-win32 PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${installed}>
    $<BUILD_INTERFACE:${SOUTHPAW_PUBLIC_HEADERS}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/southpaw>
    $<BUILD_INTERFACE:${aliases}> $<INSTALL_INTERFACE:${installed}/aliases>)

# These programs read floats as DWORDs, and bend the language as Visual Studio let them. packaging/southpaw-win32.pc.in
# has the same options.
target_compile_definitions(southpaw-win32 INTERFACE SOUTHPAW_WIN32)
target_compile_options(southpaw-win32 INTERFACE -fno-strict-aliasing -Wno-unknown-pragmas
    $<$<COMPILE_LANGUAGE:CXX>:-fpermissive>)

install(TARGETS southpaw-win32 EXPORT SouthpawTargets)
install(DIRECTORY include/ ${aliases} DESTINATION ${installed})
