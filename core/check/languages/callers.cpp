#include "core/check/languages/callers.hpp"

#include <algorithm>

#include "core/check/languages/outline.hpp"
#include "core/check/strings.hpp"
#include "core/text/words.hpp"
#include "embedded/core/check/languages/callers/SemoCaller.cs.hpp"
#include "embedded/core/check/languages/callers/SemoCaller.java.hpp"
#include "embedded/core/check/languages/callers/SemoCaller.kt.hpp"
#include "embedded/core/check/languages/callers/caller.c.hpp"
#include "embedded/core/check/languages/callers/caller.cc.hpp"
#include "embedded/core/check/languages/callers/caller.cjs.hpp"
#include "embedded/core/check/languages/callers/caller.go.hpp"
#include "embedded/core/check/languages/callers/caller.py.hpp"
#include "embedded/core/check/languages/callers/caller.rb.hpp"
#include "embedded/core/check/languages/callers/caller.rs.hpp"
#include "embedded/core/check/languages/callers/caller.swift.hpp"
#include "embedded/core/check/languages/callers/values.h.hpp"

namespace semo::app {
namespace {

// What a caller's file lacks: the text before it, and that for its blank SEMO_CALLS.
struct CallerParts {
  std::string head{};
  std::string calls{};
};

constexpr std::string_view own_lines = "#line 1 \"semo's caller\"\n";

// Programmers follows a list with its _len, and a table with its _rows and _cols.
int lengths_after(const format::Parameter& parameter) { return std::min(parameter.depth, 2); }

// `pattern` for each number below `count`.
std::string numbered(std::string_view pattern, std::size_t count, std::string_view separator = ", ") {
  std::vector<std::string> items(count);
  for (std::size_t index = 0; index < count; ++index) items[index] = formatted(pattern, index);
  return joined(items, separator);
}

struct CParameter {
  std::string base{};  // Its type, without stars and brackets.
  std::string name{};
  std::size_t stars = 0;
  std::vector<std::string_view> brackets{};
};

std::vector<CParameter> c_parameters(const Tokens& tokens, std::size_t name_at) {
  std::vector<CParameter> parameters(1);
  const std::size_t end = tokens.after_brackets(name_at + 1) - 1;
  for (std::size_t index = name_at + 2; index < end; ++index) {
    CParameter& last = parameters.back();
    if (tokens[index] == ",") {
      parameters.emplace_back();
    } else if (tokens[index] == "*") {
      ++last.stars;
    } else if (tokens[index] == "[") {
      const std::size_t start = tokens.offset(index);
      index = std::min(tokens.after_brackets(index) - 1, end);
      last.brackets.push_back(tokens.source().substr(start, tokens.offset(index) + 1 - start));
    } else if (!is_among(tokens[index], "const register restrict volatile")) {
      last.base += " " + std::exchange(last.name, std::string(tokens[index]));
    }
  }
  return parameters;
}

std::size_t stars_before(const Tokens& tokens, std::size_t index) {
  std::size_t stars = 0;
  while (is_among(tokens[--index], "* const")) stars += tokens[index] == "*" ? 1U : 0U;
  return stars;
}

void add_c_argument(const CParameter& declared, std::size_t number, CallerParts& parts) {
  const std::size_t depth = declared.stars + declared.brackets.size();
  parts.head += formatted("typedef {} semo_type{};\n", declared.base, number);
  if (depth == 0) {
    parts.calls += formatted("semo_type{0} semo_{0}; semo_read_value(&semo_{0}, SEMO_TYPE(semo_{0}));\n", number);
    return;
  }
  std::string row = "0";
  if (declared.brackets.size() == 2) {
    parts.head += formatted("typedef semo_type{0} {1} semo_row{0}{2};\n", number, std::string(declared.stars, '*'),
                            declared.brackets[1]);
    row = formatted("sizeof(semo_row{})", number);
  }
  parts.calls += formatted("void* semo_{0} = semo_read_array(0, {1}, SEMO_TYPE(*(semo_type{0}*)0), {2}, 0);\n", number,
                           depth, row);
}

// Some leave out lengths that they do not need. Then the names tell which are there.
CallerParts c_parts(const Tokens& tokens, std::size_t name_at, const format::Signature& signature) {
  std::vector<CParameter> declared = c_parameters(tokens, name_at);
  declared.resize(std::max(declared.size(), signature.parameters.size()), {"int"});
  std::size_t surplus = declared.size() - signature.parameters.size();
  std::size_t possible = 0;
  for (const format::Parameter& parameter : signature.parameters) {
    possible += static_cast<std::size_t>(lengths_after(parameter));
  }
  CallerParts parts{.head = std::string(own_lines)};
  std::size_t number = 0;
  for (const format::Parameter& parameter : signature.parameters) {
    add_c_argument(declared[number], number, parts);
    ++number;
    for (int level = 0; level < lengths_after(parameter) && surplus > 0; ++level, --possible) {
      const CParameter& next = declared[number];
      const auto is_in_name = [&](std::string_view part) { return holds(next.name, part); };
      const std::vector<std::string> signs = parts_of("len Len row Row col Col size Size");
      const bool is_length = surplus == possible || &parameter == &signature.parameters.back() ||
                             std::any_of(signs.begin(), signs.end(), is_in_name);
      if (!is_length || next.stars + next.brackets.size() > 0) continue;
      parts.calls += formatted("long semo_{} = semo_lengths[{}];\n", number++, level);
      --surplus;
    }
  }
  parts.head += embedded::core_check_languages_callers_values_h;
  // Through a pointer, so that the function is compiled as it would be alone.
  parts.calls += "__typeof__(&SEMO_FUNCTION) volatile semo_function = SEMO_FUNCTION;\n";
  const std::string call = formatted("semo_function({});\n", numbered("semo_{}", number));
  const std::size_t stars = stars_before(tokens, name_at);
  parts.calls += tokens[name_at - 1] == "void"
                     ? call
                     : formatted("__auto_type semo_result = {}semo_write(&semo_result, {}, SEMO_TYPE({}semo_result));",
                                 call, stars, std::string(stars, '*'));
  return parts;
}

// An overload of semo_call for a function, a method and a const method. Their number of parameters picks the right one
// from among the solution's own overloads.
std::string cpp_overloads(const format::Signature& signature, bool has_lengths) {
  std::vector<std::string> types;
  std::vector<std::string> values;
  std::string reading;
  for (const format::Parameter& parameter : signature.parameters) {
    const int lengths = has_lengths ? lengths_after(parameter) : 0;
    for (int level = -1; level < lengths; ++level) {
      const std::size_t number = types.size();
      types.push_back(formatted("Semo{}{}", number, level < 0 && lengths > 0 ? "*" : ""));
      values.push_back(formatted("static_cast<{}&&>(semo_{})", types.back(), number));
      reading += formatted("  typename SemoBare<{}>::SemoType semo_{}{{}};\n", types.back(), number);
      reading += level < 0 ? formatted("  Semo::semo_read(semo_{}, 0, SemoFirst());\n", number)
                           : formatted("  semo_{} = semo_lengths[{}];\n", number, level);
    }
  }
  std::string text;
  for (const std::string_view kind : {"function", "method", "const"}) {
    const bool is_method = kind != "function";
    text += formatted(
        "template <class SemoResult{}{}>\nvoid semo_call(SemoResult ({}*semo_function)({}){}) {{\n{}"
        "  Semo::semo_write(({}semo_function)({}), SemoFirst());\n}}\n",
        is_method ? ", class SemoClass" : "", numbered(", class Semo{}", types.size(), ""),
        is_method ? "SemoClass::" : "", joined(types), kind == "const" ? " const" : "", reading,
        is_method ? "(new SemoClass())->*" : "", joined(values));
  }
  return text;
}

CallerParts cpp_parts(const format::Signature& signature) {
  const bool has_list = std::any_of(signature.parameters.begin(), signature.parameters.end(),
                                    [](const format::Parameter& parameter) { return parameter.depth > 0; });
  return {formatted("{}{}", own_lines, embedded::core_check_languages_callers_values_h),
          cpp_overloads(signature, false) + (has_list ? cpp_overloads(signature, true) : "")};
}

std::string swift_calls(std::size_t count) {
  return formatted(
      "static func guarded<{0}R: SemoValue>(_ f: @escaping ({1}) -> R) -> ({1}) -> R {{\n"
      "  return {{ isLoaded ? f({2}) : R() }}\n}}\n"
      "static func result<{0}R: SemoValue>(_ f: ({1}) -> R) -> String {{ return f({3}).semoWritten }}",
      numbered("A{}: SemoValue, ", count, ""), numbered("A{}", count), numbered("${}", count),
      numbered("A{}.semoRead()", count));
}

std::string_view caller_file(std::string_view language) {
  using namespace embedded;
  constexpr std::pair<std::string_view, std::string_view> files[] = {
      {"c", core_check_languages_callers_caller_c},           {"cpp", core_check_languages_callers_caller_cc},
      {"csharp", core_check_languages_callers_semocaller_cs}, {"go", core_check_languages_callers_caller_go},
      {"java", core_check_languages_callers_semocaller_java}, {"javascript", core_check_languages_callers_caller_cjs},
      {"kotlin", core_check_languages_callers_semocaller_kt}, {"python", core_check_languages_callers_caller_py},
      {"ruby", core_check_languages_callers_caller_rb},       {"rust", core_check_languages_callers_caller_rs},
      {"swift", core_check_languages_callers_caller_swift}};
  for (const auto& [name, text] : files) {
    if (name == language) return text;
  }
  return {};
}

}  // namespace

std::string caller_for(const Reading& reading, const Toolchain& toolchain, const format::Signature& signature) {
  const std::size_t count = signature.parameters.size();
  CallerParts parts;
  if (toolchain.name == "c") {
    const Tokens tokens(reading.text, toolchain.syntax);
    const std::optional<Definition> function = function_to_call(tokens, signature.name, count);
    if (function) parts = c_parts(tokens, function->name_at, signature);
  }
  if (toolchain.name == "cpp") parts = cpp_parts(signature);
  if (toolchain.name == "rust") parts.calls = numbered("semo::Argument::read(&mut semo_tokens)", count);
  if (toolchain.name == "swift") parts.calls = swift_calls(count);
  std::string text = with_all_replaced(parts.head.append(caller_file(toolchain.name)), "SEMO_CALLS", parts.calls);
  text = with_all_replaced(std::move(text), "SEMO_OWNER", reading.owner);
  return with_all_replaced(std::move(text), "SEMO_FUNCTION", signature.name);
}

bool returns_bare_array(const Reading& reading, const Toolchain& toolchain, const format::Signature& signature) {
  if (!is_among(toolchain.name, "c cpp")) return false;
  const Tokens tokens(reading.text, toolchain.syntax);
  const std::optional<Definition> function = function_to_call(tokens, signature.name, signature.parameters.size());
  return function && stars_before(tokens, function->name_at) > 0;
}

}  // namespace semo::app
