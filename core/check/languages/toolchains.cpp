#include "core/check/languages/toolchains.hpp"

#include <string>

#include "core/check/languages/dialects.hpp"
#include "core/text/words.hpp"
#include "embedded/core/check/languages/residents/Resident.java.hpp"
#include "embedded/core/check/languages/residents/resident.c.hpp"
#include "embedded/core/check/languages/residents/resident.py.hpp"

namespace semo::app {
namespace {

constexpr Allowance for_jvm{2, 1, 2, 128 * mebibyte};
constexpr Allowance for_python{3, 2, 2, 32 * mebibyte};
constexpr Allowance for_node{3, 2, 2, 64 * mebibyte};

constexpr std::string_view run_binary = "{folder}/program";
constexpr std::string_view c_sanitizers =
    "-fno-wrapv -g1 -O0 -fsanitize=address,undefined -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS";

constexpr std::string_view java_files = "/etc/java* /usr/share/java";
constexpr std::string_view java_flags =
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}k -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

// It starts two folders below the program's. That folder's own path may hold a space, which would part the list.
constexpr Resident c_resident{.name = "semo_resident.c",
                              .text = embedded::core_check_languages_residents_resident_c,
                              .library_flags = "-shared -fPIC",
                              .run = "/usr/bin/env LD_PRELOAD=../../semo_resident.so {folder}/program",
                              .unfit = "fork vfork clone system popen posix_spawn syscall"};
constexpr Resident python_resident{
    .name = "semo_resident.py",
    .text = embedded::core_check_languages_residents_resident_py,
    .run = "{runtime} {flags} {folder}/semo_resident.py {folder}/{source}",
    .call = "{runtime} {flags} {folder}/semo_resident.py {folder}/{caller} {folder}/{source}",
    .unfit = "fork subprocess multiprocessing concurrent system popen posix_spawn ctypes"};
constexpr Resident java_resident{
    .name = "semo/Resident.java",
    .text = embedded::core_check_languages_residents_resident_java,
    .run = "{runtime} {flags} -cp {folder} semo.Resident {owner}",
    .call = "{runtime} {flags} -cp {folder} semo.Resident SemoCaller {owner}",
    .unfit =
        "exit Runtime ProcessBuilder Thread ThreadGroup concurrent Timer parallel parallelStream FileDescriptor "
        "File Files FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile console "
        "inheritedChannel setProperty getProperties setDefault reflect forName ClassLoader Unsafe finalize"};

Tool java_tool() { return {"java", "sudo apt install default-jdk"}; }

std::vector<Toolchain> usual_toolchains() {
  const Tool java = java_tool();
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
       .run = run_binary,
       .resident = c_resident},
      {.name = "cpp",
       .extensions = "cpp cc cxx c++",
       .compiler = {"g++ clang++ c++", "sudo apt install g++", {}, "--version"},
       .source = "main.cpp",
       .adapt = adapt_c,
       .trivial = "#include <cstdio>\nint main() {}",
       .compile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ -idirafter include {flags} "
                  "{source} {others} -o program",
       .precompile = "{compiler} -O2 -w -fwrapv -DONLINE_JUDGE -DBOJ {flags} -x c++-header {source} -o program",
       // C++11 still has gets(), and lets a global be called size or data.
       .attempts = {{"-std=gnu++17"},
                    {"-std=gnu++17 -include include/prelude.h", true},
                    {"-std=gnu++20"},
                    {"-std=gnu++2b"},
                    {"-std=gnu++11"}},
       .sanitize = c_sanitizers,
       .run = run_binary,
       .resident = c_resident},
      {.name = "python",
       .extensions = "py",
       .syntax = Syntax::python,
       .compiler = python,
       .runtime = python,
       .allowance = for_python,
       // Solutions that judges accepted print integers of more than 4,300 digits, which newer Pythons refuse.
       .environment = "PYTHONHASHSEED=0 PYTHONIOENCODING=utf-8 PYTHONINTMAXSTRDIGITS=0",
       .source = "main.py",
       .caller = "semo_caller.py",
       .adapt = adapt_python,
       .trivial = "pass",
       .compile = "{compiler} -W ignore -m py_compile {source}",
       .runtime_flags = "-B -X utf8 {shortcut}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}",
       .resident = python_resident},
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
       .call = "{runtime} {flags} -cp {folder} SemoCaller {owner}",
       .resident = java_resident},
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
  };
}

std::vector<Toolchain> rarer_toolchains() {
  const Tool java = java_tool();
  return {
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
      {.name = "csharp",
       .extensions = "cs",
       .compiler = {"mcs", "sudo apt install mono-mcs libmono-system-numerics4.0-cil"},
       .runtime = {"mono", "sudo apt install mono-runtime"},
       .allowance = for_jvm,
       .environment = "MONO_DISABLE_SHARED_AREA=1",
       .system_files = "/etc/mono",
       .source = "Main.cs",
       .caller = "SemoCaller.cs",
       .adapt = adapt_csharp,
       .trivial = "class Program { static void Main() {} }",
       .compile = "{compiler} -optimize+ -debug -warn:0 -unsafe -langversion:latest -codepage:utf8 "
                  "-define:ONLINE_JUDGE;BOJ -r:System.Numerics -out:program.exe {flags} {source} {others}",
       .run = "{runtime} --debug {folder}/program.exe"},
      {.name = "ruby",
       .extensions = "rb",
       .syntax = Syntax::python,
       .compiler = {"ruby", "sudo apt install ruby", {"--disable-gems", "-rrbconfig", "-e", "puts RbConfig.ruby"}},
       .allowance = for_node,
       .environment = "RUBY_THREAD_VM_STACK_SIZE=33554432",
       .system_files = "/usr/share/rubygems-integration",
       .source = "main.rb",
       .caller = "semo_caller.rb",
       .adapt = adapt_ruby,
       .trivial = "nil",
       .compile = "{compiler} --disable-gems -W0 -c {source}",
       .runtime_flags = "-W0 {shortcut}",
       .run = "{runtime} {flags} {folder}/{source}",
       .call = "{runtime} {flags} {folder}/{caller} {folder}/{source}"},
  };
}

}  // namespace

const std::vector<Toolchain>& all_toolchains() {
  static const std::vector<Toolchain> toolchains = [] {
    std::vector<Toolchain> all = usual_toolchains();
    for (Toolchain& toolchain : rarer_toolchains()) all.push_back(std::move(toolchain));
    return all;
  }();
  return toolchains;
}

const Toolchain* toolchain_for(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  if (dot == std::string_view::npos || path[dot] != '.') return nullptr;
  const std::string extension = ascii_lower_case(path.substr(dot + 1));
  for (const Toolchain& toolchain : all_toolchains()) {
    if (is_among(extension, toolchain.extensions)) return &toolchain;
  }
  return nullptr;
}

const Toolchain& pypy_toolchain() {
  static const Toolchain toolchain = [] {
    Toolchain pypy = *toolchain_for("main.py");
    pypy.compiler = pypy.runtime = {"pypy3", "sudo apt install pypy3", pypy.compiler.locate};
    pypy.allowance.runtime_memory = 128 * mebibyte;
    return pypy;
  }();
  return toolchain;
}

const Toolchain& preferred_toolchain(const Toolchain& usual, std::string_view source, bool wants_pypy) {
  const bool names_pypy = source.starts_with("#!") && holds(source.substr(0, source.find('\n')), "pypy");
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every toolchain is static.
  return usual.name == "python" && (wants_pypy || names_pypy) ? pypy_toolchain() : usual;
}

const Toolchain& command_toolchain() {
  static const Toolchain toolchain{.name = "command", .extensions = "", .allowance = for_node};
  return toolchain;
}

}  // namespace semo::app
