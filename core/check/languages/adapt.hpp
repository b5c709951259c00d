#pragma once

// Makes a copy of a solution fit to compile. Pure functions: they touch no file. Line numbers never change.

#include <string>
#include <string_view>
#include <vector>

#include "core/check/languages/toolchains.hpp"
#include "core/check/machine/orders.hpp"
#include "core/check/remark.hpp"

namespace semo::app {

/// One way to take a file.
struct Reading {
  std::string text;
  std::string name;  ///< of the copy
  bool as_function = false;
  std::string owner{};  ///< the class that holds the function or `main`, as the toolchain's commands want it
  std::vector<Remark> changes{};
  std::string_view shortcut{};           ///< a flag that starts the runtime sooner, if the file can do with it
  std::vector<SourceFile> neighbours{};  ///< copies of the files beside it that it uses
  std::string flags{};                   ///< for the compiler, after the usual ones
  std::optional<ProgramId> object{};     ///< to be linked with it
  bool repeatable = false;               ///< it is a problem's own program, and no solution under test
};

enum class Adapting {
  fully,
  least,  ///< only what it takes to build and call the file
};

/// The ways to take the file `path`, which holds `bytes`: as the function `function`, if that is not empty and the
/// file defines it; and as a program, unless it is such a function and reads no input. There is at least one.
/// `parameters` is how many the problem's function has.
[[nodiscard]] std::vector<Reading> readings_of(std::string bytes, std::string_view path, const Toolchain& toolchain,
                                               std::string_view function, Adapting adapting = Adapting::fully,
                                               std::size_t parameters = 2);

/// Whether JavaScript uses import or export.
[[nodiscard]] bool is_es_module(const Tokens& tokens);

}  // namespace semo::app
