# The .deb and the tarball: `cpack` in the build folder, on Debian or a relative. What is installed here is for them
# alone, and not part of `cmake --install`.

# GMP's licence asks that whoever gets a program can run it with another GMP. So packages hold the same objects,
# linked to the shared GMP.
add_executable(semo_packaged $<TARGET_OBJECTS:semo_program>)
target_link_libraries(semo_packaged PRIVATE semo_app)
target_link_options(semo_packaged PRIVATE $<TARGET_PROPERTY:semo_program,LINK_OPTIONS> LINKER:--as-needed)
set_target_properties(semo_packaged PROPERTIES OUTPUT_NAME semo RUNTIME_OUTPUT_DIRECTORY packaged
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../lib/semo")
install(TARGETS semo_packaged COMPONENT packaged EXCLUDE_FROM_ALL)

configure_file(cmake/templates/Notices.cmake.in Notices.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/Notices.cmake COMPONENT packaged EXCLUDE_FROM_ALL)
configure_file(cmake/templates/Bundle.cmake.in Bundle.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/Bundle.cmake COMPONENT bundled EXCLUDE_FROM_ALL)

install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${semo_reference}/semo.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _semo
        COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageComponents.cmake)
set(CPACK_PACKAGE_CONTACT "The semo developers" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_FILE_NAME semo-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "semo solves, lists, draws and explains three judge problems (Baekjoon 3158 and
2602, Programmers 258705), tests solutions of them, and counts the tilings of
any region of triangles or squares. It speaks Korean and English.

This package holds the program, and the C++ library with its headers.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "librsvg2-bin, fonts-nanum, bubblewrap")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless, nodejs, libgmp-dev, pkg-config")
include(CPack)
