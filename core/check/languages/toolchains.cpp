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

constexpr std::string_view java_flags =
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}k -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

std::vector<Toolchain> make_toolchains() {
  const Tool java{"java", "sudo apt install default-jdk", "-version"};
  const Tool python{"python3 pypy3", "sudo apt install python3", "-V", {"-c", "import sys; print(sys.executable)"}};
  const Tool node{"node nodejs", "sudo apt install nodejs", "-v", {"-p", "process.execPath"}};
  return {
      {.name = "c",
       .extensions = "c",
       .compiler = {"gcc clang cc", "sudo apt install gcc"},
       .source = "main.c",
       .adapt = adapt_c,
       .compile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ {flags} {source} -o program -lm",
       .attempts = {{"-std=gnu11"}, {"-std=gnu11 -include include/prelude.h", true}},
       .sanitize = c_sanitizers,
       .run = run_binary},
      {.name = "cpp",
       .extensions = "cpp cc cxx c++",
       .compiler = {"g++ clang++ c++", "sudo apt install g++"},
       .source = "main.cpp",
       .adapt = adapt_c,
       .compile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ -DSEMO_OWNER={owner} -idirafter include {flags} "
                  "{source} -o program",
       // C++11 still has gets(), and lets a global be called size or data.
       .attempts =
           {{"-std=gnu++17"}, {"-std=gnu++17 -include include/prelude.h", true}, {"-std=gnu++20"}, {"-std=gnu++11"}},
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
       .compile = "{compiler} -W ignore -m py_compile {source}",
       .runtime_flags = "-B -X utf8 {shortcut}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}"},
      {.name = "java",
       .extensions = "java",
       .compiler = {"javac", java.install, "-version"},
       .runtime = java,
       .allowance = for_jvm,
       .source = "Main.java",
       .caller = "SemoCaller.java",
       .adapt = adapt_java,
       // Inline concatenation spares every run the start-up of method handles.
       .compile = "{compiler} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn "
                  "-proc:none -XDstringConcat=inline -cp . -d . {source} {caller}",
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
       .source = "main.cjs",
       .caller = "semo_caller.cjs",
       .adapt = adapt_javascript,
       .compile = "{compiler} --check {source}",
       .runtime_flags = "--stack-size={stack} --max-old-space-size={heap}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}"},
      {.name = "kotlin",
       .extensions = "kt",
       .syntax = Syntax::kotlin,
       .compiler = {"kotlinc", "sudo apt install kotlin", "-version"},
       .runtime = java,
       .allowance = for_jvm,
       .source = "Main.kt",
       .caller = "SemoCaller.kt",
       .adapt = adapt_kotlin,
       .compile = "{compiler} -J-Xmx1g -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime "
                  "-d program.jar {source} {caller}",
       .runtime_flags = java_flags,
       .run = "{runtime} {flags} -cp {folder}/program.jar {owner}",
       .call = "{runtime} {flags} -cp {folder}/program.jar semo.SemoCallerKt {owner}"},
      {.name = "swift",
       .extensions = "swift",
       .compiler = {"swiftc", "https://www.swift.org/install"},
       .allowance = {.runtime_memory = 32 * mebibyte},
       .source = "main.swift",
       .adapt = adapt_swift,
       .compile = "{compiler} -O -suppress-warnings -module-cache-path modules {source} -o program",
       .run = run_binary},
      {.name = "rust",
       .extensions = "rs",
       .compiler = {"rustc", "sudo apt install rustc"},
       .source = "main.rs",
       .adapt = adapt_rust,
       .compile = "{compiler} -O -A warnings --edition 2021 {flags} {source} -o program",
       .sanitize = "-C overflow-checks=on",
       .run = run_binary},
      {.name = "go",
       .extensions = "go",
       .compiler = {"go", "sudo apt install golang-go", "version"},
       .allowance = {.memory_factor = 2},
       .environment =
           "GOCACHE={folder}/cache GOPATH={folder}/go GO111MODULE=off GOTOOLCHAIN=local GOFLAGS= CGO_ENABLED=0",
       .source = "main.go",
       .caller = "caller.go",
       .adapt = adapt_go,
       .compile = "{compiler} build -o program {source} {caller}",
       .run = run_binary},
  };
}

}  // namespace

const std::vector<Toolchain>& all_toolchains() {
  static const std::vector<Toolchain> toolchains = make_toolchains();
  return toolchains;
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

}  // namespace semo::app
