if(SKBUILD)
  # A wheel holds the library inside the Python package, and the command itself as its script.
  install(TARGETS pirbridge_library LIBRARY DESTINATION pirbridge COMPONENT pirbridge
                                    RUNTIME DESTINATION pirbridge COMPONENT pirbridge)
  install(TARGETS pirbridge_command RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT pirbridge)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The soname is that of the first release with this ABI, so programs that were linked against it still load.
set_target_properties(pirbridge_library PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0.1)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/pirbridgeConfigVersion.cmake COMPATIBILITY SameMajorVersion)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pirbridge)
install(TARGETS pirbridge_library EXPORT pirbridge INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY translator/include/pirbridge TYPE INCLUDE)
install(EXPORT pirbridge NAMESPACE pirbridge:: FILE pirbridgeConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/pirbridgeConfigVersion.cmake DESTINATION ${package_folder})
if(PIRBRIDGE_COMMAND)
  install(TARGETS pirbridge_command)
endif()
