#include "tests/core/check/support.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace semo::test {
namespace {

std::string flattened(const nlohmann::json& value) {
  if (value.is_null()) return "-";
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::string lines;
  for (const nlohmann::json& item : value) lines += flattened(item) + "\n";
  return lines;
}

}  // namespace

std::vector<Fields> json_lines(const std::string& text) {
  std::vector<Fields> objects;
  for (const std::string& line : split(text, '\n')) {
    const nlohmann::json object = nlohmann::json::parse(line);
    Fields& fields = objects.emplace_back();
    for (const auto& item : object.items()) fields[item.key()] = flattened(item.value());
  }
  return objects;
}

Fields checked(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"check", "--json"});
  const Outcome outcome = run_semo(arguments);
  const std::vector<Fields> objects = json_lines(outcome.out);
  if (objects.size() != 1 || outcome.exit_code != (objects[0].at("verdict") == "accepted" ? 0 : 1)) {
    throw std::runtime_error("exit " + std::to_string(outcome.exit_code) + ": " + outcome.out + outcome.err);
  }
  return objects[0];
}

std::string namespaces_refusal() {
  const Outcome outcome = run_shell("bwrap --unshare-all --ro-bind / / --proc /proc true");
  // A missing bwrap is no refusal: the tests need it installed.
  return outcome.err.starts_with("bwrap: ") ? outcome.err : "";
}

std::string judge_fixture(const std::string& name) { return source_path("tests/core/check/fixtures/" + name); }

}  // namespace semo::test
