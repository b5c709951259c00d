# What `cmake --install` puts where. docs/install.md lists it; cmake/Package.cmake picks from these components.
include(CMakePackageConfigHelpers)

set(semo_cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/semo)
configure_package_config_file(cmake/templates/semoConfig.cmake.in semoConfig.cmake
                              INSTALL_DESTINATION ${semo_cmake_folder})
write_basic_package_version_file(semoConfigVersion.cmake COMPATIBILITY SameMajorVersion)

# The pkg-config file finds the rest from where it lies, so that the prefix can move.
file(RELATIVE_PATH semo_headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/templates/semo.pc.in semo.pc @ONLY)

install(TARGETS semo EXPORT semoTargets COMPONENT library)
install(DIRECTORY include/semo TYPE INCLUDE COMPONENT library)
install(EXPORT semoTargets NAMESPACE semo:: DESTINATION ${semo_cmake_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/semoConfig.cmake ${PROJECT_BINARY_DIR}/semoConfigVersion.cmake
        DESTINATION ${semo_cmake_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/semo.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
install(FILES LICENSE TYPE DOC COMPONENT licence)

if(NOT SEMO_BUILD_PROGRAM)
  return()
endif()
install(TARGETS semo_program COMPONENT program)

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No man pages, completions or packages: making them needs CMAKE_CROSSCOMPILING_EMULATOR")
  return()
endif()

add_executable(semo_reference_writer cli/help/reference/main.cpp)
semo_configure_target(semo_reference_writer)
target_link_libraries(semo_reference_writer PRIVATE semo_app)

set(semo_reference ${PROJECT_BINARY_DIR}/reference)
set(semo_completions semo.bash semo.zsh semo.fish)
list(TRANSFORM semo_completions PREPEND ${PROJECT_SOURCE_DIR}/cli/help/reference/ OUTPUT_VARIABLE semo_templates)
list(TRANSFORM semo_completions PREPEND ${semo_reference}/)
add_custom_command(OUTPUT ${semo_reference}/semo.1 ${semo_reference}/semo.ko.1 ${semo_completions}
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${semo_reference}
                   COMMAND semo_reference_writer ${semo_reference} ${semo_templates}
                   DEPENDS semo_reference_writer ${semo_templates}
                   COMMENT "Writing the man pages and completions" VERBATIM)
add_custom_target(semo_reference DEPENDS ${semo_reference}/semo.1)
# Whoever has built only the program, as scripts/run does, can then install.
add_dependencies(semo_program semo_reference)

install(FILES ${semo_reference}/semo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT reference)
install(FILES ${semo_reference}/semo.ko.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/ko/man1 RENAME semo.1 COMPONENT reference)
install(FILES ${semo_reference}/semo.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME semo
        COMPONENT reference)
install(FILES ${semo_reference}/semo.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d
        COMPONENT reference)
install(FILES ${semo_reference}/semo.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _semo
        COMPONENT zsh)
install(DIRECTORY docs/ TYPE DOC COMPONENT reference)

if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(cmake/Package.cmake)
endif()
