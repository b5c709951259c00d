#pragma once

// A format as it is written: the layout is in place, and the rules are not yet tied to it.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/format/format.hpp"
#include "core/format/model.hpp"
#include "core/format/reading/formula.hpp"

namespace semo::app::format {

enum class Sign { less, at_most, equal, unequal };

struct WrittenComparison {
  Formula left;
  Sign sign = Sign::at_most;
  Formula right;
  std::size_t rule = 0;
  std::size_t chain = 0;
  std::optional<Formula> through;  ///< the b of a <= b <= c, where this is the a <= c that follows from it
};

/// distinct(A), tree(N, u, v) and their kin.
struct WrittenProperty {
  std::string name;
  std::vector<Formula> arguments;
  std::size_t rule = 0;
};

struct WrittenPattern {
  Formula name;
  Place place;
  std::vector<std::string> pieces;  ///< a count stands between every two
  std::vector<Formula> counts;
  std::size_t rule = 0;
};

struct Draft {
  const Cursor& file;
  Format& format;
  Model& model;
  std::map<std::size_t, Formula> counts{};                 ///< by block
  std::map<std::string, std::vector<std::size_t>> rows{};  ///< the variables of `edges` in edges[m][u v]
  std::vector<WrittenComparison> comparisons{};
  std::vector<WrittenProperty> properties{};
  std::vector<WrittenPattern> patterns{};
};

/// Whether the line is a rule or a setting, and so no part of the layout.
[[nodiscard]] bool is_rule(Line line);
void read_rule(Line& line, Draft& draft);
void read_pattern(Line& line, Draft& draft);
[[nodiscard]] std::vector<std::string> property_names();
/// Fails if a line names a version other than ours. That comes first, since the other lines may then mean anything.
void require_known_version(std::vector<Line> lines);

/// `answer:`, `time:`, `memory:` and `version:`.
[[nodiscard]] bool is_setting(Line line);
void read_setting(Line& line, Format& format);
[[noreturn]] void fail_too_many_rules(const Draft& draft, Place place);

/// Requires a line.
void read_layout(std::vector<Line>& lines, Draft& draft);
/// Ties the rules to the layout's variables.
void bind_rules(Draft& draft);
/// Finds each variable's range and how to narrow it. Fails if a limit is missing, or the limits cannot be met.
void settle_limits(Draft& draft);

}  // namespace semo::app::format
