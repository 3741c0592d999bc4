# Installs the library and its headers, and describes them to pkg-config and to find_package.
include(CMakePackageConfigHelpers)

install(TARGETS southpaw EXPORT SouthpawTargets)
install(DIRECTORY ${SOUTHPAW_PUBLIC_HEADERS}/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/southpaw)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Southpaw)
install(EXPORT SouthpawTargets NAMESPACE Southpaw:: FILE SouthpawConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(SouthpawConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SouthpawConfigVersion.cmake DESTINATION ${package_folder})

# The .pc files find the headers from where they lie themselves, so an installation can be moved.
file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(GLOB templates CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.pc.in)
foreach(template IN LISTS templates)
    cmake_path(GET template STEM LAST_ONLY name)
    configure_file(${template} ${name} @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
