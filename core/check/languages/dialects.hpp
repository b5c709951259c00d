#pragma once

// What each language needs changed in the copy of a solution.

#include "core/check/languages/draft.hpp"

namespace semo::app {

/// For any language. BOJ starts a program in /, so "./dev/stdin" works there.
void root_stdin_path(Draft& draft);

void adapt_c(Draft& draft);
void adapt_python(Draft& draft);
void adapt_java(Draft& draft);
void adapt_javascript(Draft& draft);
void adapt_kotlin(Draft& draft);
void adapt_swift(Draft& draft);
void adapt_rust(Draft& draft);
void adapt_go(Draft& draft);
void adapt_csharp(Draft& draft);
void adapt_ruby(Draft& draft);

/// Whether C# has one of the usual signs of version 8 or later, or of .NET's newer library.
[[nodiscard]] bool uses_newer_csharp(const Tokens& tokens);

}  // namespace semo::app
