# Installs the headers, the engine's source file, a CMake package and a pkg-config file. They can be moved together.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/gridpuzzle)
install(DIRECTORY include/gridpuzzle DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/gridpuzzle.cpp DESTINATION ${CMAKE_INSTALL_DATADIR}/gridpuzzle/src)
install(FILES cmake/compiled.cmake DESTINATION ${CMAKE_INSTALL_DATADIR}/gridpuzzle/cmake)
install(FILES cmake/gridpuzzle-config.cmake DESTINATION ${package_dir})
install(TARGETS gridpuzzle EXPORT gridpuzzle)
install(EXPORT gridpuzzle NAMESPACE gridpuzzle:: FILE gridpuzzle-targets.cmake DESTINATION ${package_dir})

# A release breaks few programs, and its changelog names them, so any newer version will do.
write_basic_package_version_file(gridpuzzle-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/gridpuzzle-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/gridpuzzle.pc.in gridpuzzle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gridpuzzle.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
