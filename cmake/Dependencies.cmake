# Checks of the versions of what semo is built with. The least versions are Debian 12's; docs/install.md lists them.
include_guard(GLOBAL)

option(SEMO_ALLOW_OLD_DEPENDENCIES "Only warn of a compiler or library that is older than any tested" OFF)

# Reports an error and goes on, so that one run names everything that is wanting. `found` is empty if nothing was.
function(semo_require_version name found least package)
  if(found STREQUAL "")
    message(SEND_ERROR "semo needs ${name} ${least} or later, and found none. "
                       "On Debian and Ubuntu, install ${package}.\n"
                       "${name} ${least} 이상이 필요한데 찾지 못했습니다. Debian과 Ubuntu의 패키지: ${package}")
  elseif(found VERSION_LESS least AND SEMO_ALLOW_OLD_DEPENDENCIES)
    message(WARNING "${name} ${found} is older than ${least}, the oldest that semo is tested with.")
  elseif(found VERSION_LESS least)
    message(SEND_ERROR "semo needs ${name} ${least} or later, and found ${found}. "
                       "Debian 12 and Ubuntu 24.04 have it, as ${package}; see docs/install.md. "
                       "To try this one anyway, add -DSEMO_ALLOW_OLD_DEPENDENCIES=ON.\n"
                       "${name} ${least} 이상이 필요한데 설치된 버전은 ${found}입니다. "
                       "Debian 12나 Ubuntu 24.04 이상을 쓰세요.")
  endif()
endfunction()

# Sets `result` to the version that the headers define: by three macros, or by one that holds 90100 for 9.1.0.
function(semo_read_version result headers macros)
  set(definitions "")
  foreach(header IN LISTS headers)
    if(EXISTS "${header}")
      file(STRINGS "${header}" lines REGEX "^# *define +[A-Z0-9_]+ +[0-9]+")
      string(APPEND definitions "${lines}\n")
    endif()
  endforeach()
  set(numbers "")
  foreach(macro IN LISTS macros)
    if(definitions MATCHES "define +${macro} +([0-9]+)")
      list(APPEND numbers ${CMAKE_MATCH_1})
    endif()
  endforeach()
  list(JOIN numbers . version)
  if(version MATCHES "^[0-9]+$")
    math(EXPR major "${version} / 10000")
    math(EXPR minor "${version} / 100 % 100")
    math(EXPR patch "${version} % 100")
    set(version ${major}.${minor}.${patch})
  endif()
  set(${result} "${version}" PARENT_SCOPE)
endfunction()

# Finds a library's include folder, as the cache entry `folder`, and checks its version. The first of HEADERS is looked
# for; the others are where some releases keep the MACROS instead.
function(semo_find_headers folder name least package)
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "" "HEADERS;MACROS")
  list(GET arg_HEADERS 0 main_header)
  find_path(${folder} ${main_header})
  list(TRANSFORM arg_HEADERS PREPEND "${${folder}}/")
  semo_read_version(found "${arg_HEADERS}" "${arg_MACROS}")
  semo_require_version(${name} "${found}" ${least} ${package})
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  semo_require_version(GCC ${CMAKE_CXX_COMPILER_VERSION} 12 g++)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  semo_require_version(Clang ${CMAKE_CXX_COMPILER_VERSION} 14 clang)
elseif(CMAKE_CXX_COMPILER_ID)
  message(WARNING "semo is tested with GCC 12 and Clang 14 or later, and not with ${CMAKE_CXX_COMPILER_ID}.")
endif()
