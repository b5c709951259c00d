# Loading libstdc++ takes longer than a whole judge-size run, so the program carries its own C++ runtime and GMP.
# Library users link as usual.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SEMO_HAS_STATIC_RUNTIME)
option(SEMO_QUICK_START "Link the program so that it starts as quickly as it can" ${SEMO_HAS_STATIC_RUNTIME})

if(SEMO_QUICK_START AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
  find_library(SEMO_GMP_ARCHIVE libgmp.a HINTS ${SEMO_GMP_LIBRARY_DIRS})
  if(SEMO_GMP_ARCHIVE)
    # The archive has to follow our own, and come before the shared library that semo::semo names.
    set_property(TARGET semo_program PROPERTY LINK_LIBRARIES "$<TARGET_FILE:semo_app>" "$<TARGET_FILE:semo>"
                 ${SEMO_GMP_ARCHIVE} semo_app)
  endif()
  target_link_options(semo_program PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
  # Packed relocations are fewer pages to read at every start.
  check_linker_flag(CXX "LINKER:--fatal-warnings,-z,pack-relative-relocs" SEMO_HAS_PACKED_RELOCATIONS)
  if(SEMO_HAS_PACKED_RELOCATIONS AND NOT CMAKE_CROSSCOMPILING)
    target_link_options(semo_program PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
endif()
