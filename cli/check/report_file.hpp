#pragma once

#include <vector>

#include "cli/request.hpp"
#include "core/check/reports/rows.hpp"

namespace semo::app {

namespace option {

inline constexpr Option report{
    "report", "FILE", {"결과를 FILE.csv나 FILE.html로도 저장", "also write the results to FILE.csv or FILE.html"}};
inline constexpr Option save_input{"output", "FILE", {"반례를 FILE에 저장", "save the failing input to FILE"}, 'o'};

}  // namespace option

/// Fails, before any work, unless the files of `--report` and `-o` can be written without harm to anyone's work.
void require_safe_outputs(const Request& request, const std::vector<Row>& rows);

/// If the request asks for one.
void write_report(const Request& request, const std::vector<Row>& rows);

}  // namespace semo::app
