# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/umber)
set(installed_targets umber)
foreach(target umber_shared umber_json umber_json_shared umber_command)
  if(TARGET ${target})
    list(APPEND installed_targets ${target})
  endif()
endforeach()
install(TARGETS ${installed_targets} EXPORT umber INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/umber TYPE INCLUDE)
install(FILES LICENSE NOTICES.md TYPE DOC)

install(EXPORT umber NAMESPACE umber:: FILE umber-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(umber-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/umber-config.cmake cmake/umber-shaders.cmake
              ${PROJECT_BINARY_DIR}/umber-config-version.cmake DESTINATION ${package_dir})

# The file finds the prefix from its own place, so any --prefix works.
file(RELATIVE_PATH pkgconfig_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
configure_file(packaging/umber.pc.in umber.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/umber.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
if(TARGET umber_json)
  configure_file(packaging/umber-json.pc.in umber-json.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/umber-json.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
if(TARGET umber_json_shared AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set_target_properties(umber_json_shared PROPERTIES INSTALL_RPATH $ORIGIN) # It needs libumber.
endif()

if(TARGET umber_command)
  set_target_properties(umber_command PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(FILES packaging/umber.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/umber.bash RENAME umber
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(DIRECTORY docs/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/umber)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The umber project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
