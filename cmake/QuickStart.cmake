# Loading libstdc++ takes longer than a whole judge-size run, and oneTBB's library would load it. So the program
# carries its own C++ runtime and GMP, and opens oneTBB at the first parallel loop. Library users link as usual.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SEMO_HAS_STATIC_RUNTIME)
option(SEMO_QUICK_START "Link the program so that it starts as quickly as it can" ${SEMO_HAS_STATIC_RUNTIME})

if(SEMO_QUICK_START AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
  target_sources(semo_program PRIVATE platform/lazy_tbb.cpp)
  target_include_directories(semo_program SYSTEM PRIVATE $<TARGET_PROPERTY:TBB::tbb,INTERFACE_INCLUDE_DIRECTORIES>)
  find_library(SEMO_GMP_ARCHIVE libgmp.a HINTS ${SEMO_GMP_LIBRARY_DIRS})
  if(SEMO_GMP_ARCHIVE)
    # The archive has to follow our own, and come before the shared library that semo::semo names.
    set_property(TARGET semo_program PROPERTY LINK_LIBRARIES "$<TARGET_FILE:semo_app>" "$<TARGET_FILE:semo>"
                 ${SEMO_GMP_ARCHIVE} semo_app)
  endif()
  target_link_libraries(semo_program PRIVATE ${CMAKE_DL_LIBS})
  target_link_options(semo_program PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
endif()
