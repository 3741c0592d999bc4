# What a Linux desktop expects beside the program, and CPack's .deb and tarball. The other libraries are the system's.
set(documents ${CMAKE_INSTALL_DATADIR}/doc/southpaw)
southpaw_licences(licences cgif cglm cgltf dejavu glad imgui rply stb)
install(FILES ${licences} DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${documents})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/southpaw.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/southpaw.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
if(NOT CMAKE_CROSSCOMPILING)
    set(manual ${CMAKE_CURRENT_BINARY_DIR}/southpaw.1)
    install(CODE "set(PROGRAM \"$<TARGET_FILE:southpaw_program>\")
                  set(OUTPUT \"${manual}\")
                  set(VERSION ${PROJECT_VERSION})
                  include(\"${CMAKE_CURRENT_LIST_DIR}/manual.cmake\")")
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(NOT PROJECT_IS_TOP_LEVEL) # CPack's settings are the outer project's
    return()
endif()
set(CPACK_PACKAGE_NAME southpaw)
set(CPACK_PACKAGE_FILE_NAME southpaw-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Southpaw contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Southpaw draws Direct3D 9 scenes through OpenGL and on the CPU, and shows each\n"
    "step. It comes with lessons, lectures and a quiz, and with the library and\n"
    "headers for building one's own Direct3D 9 programs.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # which GLFW opens at run time, unseen by the linker
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libfontconfig1) # likewise, for scripts that the embedded fonts lack
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
