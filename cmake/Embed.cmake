include_guard(GLOBAL)

# semo_embed(target core/view/scene.css …) makes each file, named from the project's root, a constant of the target:
#
#   #include "embedded/core/view/scene.css.hpp"    // std::string_view semo::embedded::core_view_scene_css
#
# A name may be a glob. The headers are written when CMake runs, so that clang-tidy needs no build, and the build
# runs CMake again when a file changes.
function(semo_embed target)
  set(root "${PROJECT_BINARY_DIR}/generated")
  target_include_directories(${target} PRIVATE "${root}")
  foreach(pattern IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
    if(NOT files)
      message(FATAL_ERROR "semo_embed: no file matches ${pattern}")
    endif()
    foreach(file IN LISTS files)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
      file(SIZE "${PROJECT_SOURCE_DIR}/${file}" size)
      file(READ "${PROJECT_SOURCE_DIR}/${file}" bytes HEX)
      string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
      string(MAKE_C_IDENTIFIER "${file}" name)
      string(TOLOWER "${name}" name)
      file(CONFIGURE OUTPUT "${root}/embedded/${file}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace semo::embedded {
inline constexpr std::string_view @name@{"@bytes@", @size@};
}
]])
    endforeach()
  endforeach()
endfunction()
