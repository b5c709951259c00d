#include "core/check/languages/toolchains.hpp"

#include <string>

#include "core/check/languages/dialects.hpp"

namespace semo::app {
namespace {

constexpr Allowance for_jvm{2, 1, 2, 128 * mebibyte};
constexpr Allowance for_python{3, 2, 2, 32 * mebibyte};
constexpr Allowance for_node{3, 2, 2, 64 * mebibyte};

constexpr std::string_view run_binary = "{folder}/program";
constexpr std::string_view c_sanitizers = "-fno-wrapv -g -O1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";

constexpr std::string_view java_files = "/etc/java* /usr/share/java";
constexpr std::string_view java_flags =
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}k -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

std::vector<Toolchain> make_toolchains() {
  const Tool java{"java", "sudo apt install default-jdk"};
  const Tool python{"python3 pypy3", "sudo apt install python3", {"-c", "import sys; print(sys.executable)"}};
  const Tool node{"node nodejs", "sudo apt install nodejs", {"-p", "process.execPath"}};
  return {
      {.name = "c",
       .extensions = "c",
       .compiler = {"gcc clang cc", "sudo apt install gcc", {}, "--version"},
       .source = "main.c",
       .adapt = adapt_c,
       .trivial = "#include \"stdio.h\"\nint main(void) { return 0; }",
       // GCC 14 and clang 16 refuse old C that judges still take, such as a main() without a type.
       .compile = "{compiler} -O2 -w -fwrapv -fpermissive -Wno-implicit-int -Wno-implicit-function-declaration "
                  "-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -DONLINE_JUDGE -DBOJ {flags} "
                  "{source} -o program -lm",
       .attempts = {{"-std=gnu11"}, {"-std=gnu11 -include include/prelude.h", true}, {"-std=gnu2x"}},
       .sanitize = c_sanitizers,
       .run = run_binary},
      {.name = "cpp",
       .extensions = "cpp cc cxx c++",
       .compiler = {"g++ clang++ c++", "sudo apt install g++", {}, "--version"},
       .source = "main.cpp",
       .adapt = adapt_c,
       .trivial = "#include <cstdio>\nint main() {}",
       .compile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ -DSEMO_OWNER={owner} -idirafter include {flags} "
                  "{source} {others} -o program",
       .precompile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ {flags} -x c++-header {source} -o program",
       // C++11 still has gets(), and lets a global be called size or data.
       .attempts = {{"-std=gnu++17"},
                    {"-std=gnu++17 -include include/prelude.h", true},
                    {"-std=gnu++20"},
                    {"-std=gnu++2b"},
                    {"-std=gnu++11"}},
       .sanitize = c_sanitizers,
       .run = run_binary},
      {.name = "python",
       .extensions = "py",
       .syntax = Syntax::python,
       .compiler = python,
       .runtime = python,
       .allowance = for_python,
       .environment = "PYTHONHASHSEED=0 PYTHONIOENCODING=utf-8",
       .source = "main.py",
       .caller = "semo_caller.py",
       .adapt = adapt_python,
       .trivial = "pass",
       .compile = "{compiler} -W ignore -m py_compile {source}",
       .runtime_flags = "-B -X utf8 {shortcut}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}"},
      {.name = "java",
       .extensions = "java",
       .compiler = {"javac", java.install},
       .runtime = java,
       .allowance = for_jvm,
       .system_files = java_files,
       .source = "Main.java",
       .caller = "SemoCaller.java",
       .adapt = adapt_java,
       .shares_names = true,
       .trivial = "class Main { public static void main(String[] words) {} }",
       // Inline concatenation spares every run the start-up of method handles.
       .compile = "{compiler} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn "
                  "-proc:none -XDstringConcat=inline -cp . -d . {source} {others}",
       .runtime_flags = java_flags,
       .run = "{runtime} {flags} -cp {folder} {owner}",
       .call = "{runtime} {flags} -cp {folder} SemoCaller {owner}"},
      {.name = "javascript",
       .extensions = "js cjs mjs",
       .syntax = Syntax::javascript,
       .compiler = node,
       .runtime = node,
       .allowance = for_node,
       .environment = "FORCE_COLOR=0",
       .system_files = "/usr/share/nodejs /usr/share/node_modules",
       .source = "main.cjs",
       .caller = "semo_caller.cjs",
       .adapt = adapt_javascript,
       .trivial = ";",
       .compile = "{compiler} --check {source}",
       .runtime_flags = "--stack-size={stack} --max-old-space-size={heap}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}"},
      {.name = "kotlin",
       .extensions = "kt",
       .syntax = Syntax::kotlin,
       .compiler = {"kotlinc", "sudo apt install kotlin"},
       .runtime = java,
       .allowance = for_jvm,
       .system_files = "/etc/java* /usr/share/java /usr/share/kotlin /usr/share/maven-repo",
       .source = "Main.kt",
       .caller = "SemoCaller.kt",
       .adapt = adapt_kotlin,
       .shares_names = true,
       .trivial = "fun main(words: Array<String>) {}",
       .compile = "{compiler} -J-Xmx1g -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime "
                  "-d program.jar {source} {others}",
       .runtime_flags = java_flags,
       .run = "{runtime} {flags} -cp {folder}/program.jar {owner}",
       .call = "{runtime} {flags} -cp {folder}/program.jar semo.SemoCallerKt {owner}"},
      {.name = "swift",
       .extensions = "swift",
       .compiler = {"swiftc", "https://www.swift.org/install"},
       .allowance = {.runtime_memory = 32 * mebibyte},
       // In the report of a trap, registers and libraries would crowd its line out of the excerpt.
       .environment = "SWIFT_BACKTRACE=registers=none,images=none",
       .source = "main.swift",
       .adapt = adapt_swift,
       .shares_names = true,
       .trivial = "import Foundation",
       // With -g, the report of a trap names its cause and its line.
       .compile = "{compiler} -O -g -suppress-warnings -module-cache-path .modules {source} {others} -o program",
       .run = run_binary},
      {.name = "rust",
       .extensions = "rs",
       .compiler = {"rustc", "sudo apt install rustc", {"--print", "sysroot"}},
       .source = "main.rs",
       .adapt = adapt_rust,
       .trivial = "fn main() {}",
       .compile = "{compiler} -O -A warnings {flags} {source} -o program",
       .attempts = {{"--edition 2021"}, {"--edition 2024"}, {"--edition 2015"}},
       .sanitize = "-C overflow-checks=on",
       .run = run_binary},
      {.name = "go",
       .extensions = "go",
       .compiler = {"go", "sudo apt install golang-go", {"env", "GOROOT"}},
       .allowance = {.memory_factor = 2},
       .environment =
           "GOCACHE={folder}/.cache GOPATH={folder}/.go GO111MODULE=off GOTOOLCHAIN=local GOFLAGS= CGO_ENABLED=0",
       .system_files = "/usr/share/go*",
       .source = "main.go",
       .caller = "caller.go",
       .adapt = adapt_go,
       .shares_names = true,
       .trivial = "package main\nfunc main() {}",
       .compile = "{compiler} build -o program {source} {others}",
       .run = run_binary},
  };
}

}  // namespace

const std::vector<Toolchain>& all_toolchains() {
  static const std::vector<Toolchain> toolchains = make_toolchains();
  return toolchains;
}

const Toolchain* toolchain_named(std::string_view name) {
  for (const Toolchain& toolchain : all_toolchains()) {
    if (toolchain.name == name) return &toolchain;
  }
  return nullptr;
}

const Toolchain* toolchain_for(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  if (dot == std::string_view::npos || path[dot] != '.') return nullptr;
  std::string extension(path.substr(dot + 1));
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  for (const Toolchain& toolchain : all_toolchains()) {
    if (is_among(extension, toolchain.extensions)) return &toolchain;
  }
  return nullptr;
}

const Toolchain& command_toolchain() {
  static const Toolchain toolchain{.name = "command", .extensions = "", .allowance = for_node};
  return toolchain;
}

std::string with_all_replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace semo::app
