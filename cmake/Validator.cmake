# What semo builds a validator with: its testlib.h, and a runtime that is joined here into one source file.

# Appends a file to `joined`, after the project's headers that it includes.
function(semo_join file)
  if(file IN_LIST seen)
    return()
  endif()
  list(APPEND seen ${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
  file(READ "${PROJECT_SOURCE_DIR}/${file}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.*)\"" "\\1" header "${include}")
    semo_join(${header})
  endforeach()
  string(REGEX REPLACE "#include \"[^\"]+\"|#pragma once" "" text "${text}")
  set(joined "${joined}${text}" PARENT_SCOPE)
  set(seen ${seen} PARENT_SCOPE)
endfunction()

function(semo_embed_validator_runtime)
  set(joined "")
  set(seen "")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/core/inputs/draw/*.cpp"
       "${PROJECT_SOURCE_DIR}/core/inputs/testlib/*.cpp" "${PROJECT_SOURCE_DIR}/platform/validator/*.cpp")
  foreach(source IN LISTS sources)
    semo_join(${source})
  endforeach()
  string(LENGTH "${joined}" size)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/validator_runtime.cpp.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace semo::embedded {
inline constexpr std::string_view validator_runtime_cpp{R"runtime(@joined@)runtime", @size@};
}
]])
endfunction()

semo_embed_validator_runtime()
semo_embed(semo_app core/inputs/testlib/testlib.h)

# The same runtime as a library, for the tests and the linter.
add_library(semo_validator STATIC EXCLUDE_FROM_ALL platform/validator/forks.cpp platform/validator/testlib.cpp)
semo_configure_target(semo_validator)
target_include_directories(semo_validator SYSTEM INTERFACE ${PROJECT_SOURCE_DIR}/core/inputs/testlib)
target_link_libraries(semo_validator PUBLIC semo_app)
