#include <map>
#include <set>

#include "core/check/reports/rows.hpp"
#include "core/text/words.hpp"
#include "core/view/markup.hpp"
#include "embedded/core/check/reports/report.css.hpp"
#include "embedded/core/view/page/paper.css.hpp"

namespace semo::app {
namespace {

constexpr std::string_view report_generator = R"(<meta name="generator" content="semo check">)";
constexpr std::string_view standing_classes[] = {"accepted", "rejected", "not-checked", "left-out"};

std::string_view class_of(Standing standing) { return standing_classes[static_cast<std::size_t>(standing)]; }

std::string element(std::string_view tag, std::string_view text, std::string_view style = "") {
  return text.empty() ? "" : formatted("<{0}{1}>{2}</{0}>", tag, attribute("class", style), escaped(text));
}

std::set<std::string> problems_in(const std::vector<Row>& rows) {
  std::set<std::string> problems;
  for (const Row& row : rows) {
    const Submission& submission = row.submission;
    if (submission.judging == nullptr) continue;
    const std::string& title = submission.judging->title;
    problems.insert(title.empty() ? submission.problem : formatted("{} ({})", title, submission.problem));
  }
  return problems;
}

std::string share_bar(const std::vector<Row>& rows) {
  std::string parts;
  for (const Standing standing : {Standing::accepted, Standing::rejected, Standing::not_checked}) {
    if (const std::size_t count = count_of(rows, standing); count > 0)
      parts += formatted(R"(<span class="{}" style="flex:{}"></span>)", class_of(standing), count);
  }
  return formatted("<div class=\"bar\" aria-hidden=\"true\">{}</div>\n", parts);
}

// What to go over in the next lesson.
std::string common_mistakes(const std::vector<Row>& rows, Language language) {
  std::map<std::string_view, std::vector<const Remark*>> by_name;
  for (const Row& row : rows) {
    if (!row.findings || !row.findings->diagnosis) continue;
    by_name[row.findings->diagnosis->name].push_back(&*row.findings->diagnosis);
  }
  std::multimap<std::size_t, const Remark*, std::greater<>> by_count;
  for (const auto& [name, remarks] : by_name) {
    if (remarks.size() > 1) by_count.emplace(remarks.size(), remarks[0]);
  }
  if (by_count.empty()) return "";
  std::string list = element("h2", Text("여럿이 한 실수", "Mistakes that several made").in(language)) + "\n<ul>\n";
  for (const auto& [count, remark] : by_count) {
    list += formatted("<li>{} {}</li>\n", element("b", say("{}개 파일. 예:", "{} files, such as:", count).in(language)),
                      escaped(remark->text.in(language)));
  }
  return list + "</ul>\n";
}

// The failing input, the two answers and the error messages, each under its title.
std::string evidence(const RowWords& words, Language language) {
  std::string figures;
  for (const RowColumn& column : row_columns) {
    const auto field = column.words;
    const bool is_wide = field == &RowWords::messages;
    const bool is_shown =
        is_wide || field == &RowWords::input || field == &RowWords::expected || field == &RowWords::got;
    if (!is_shown || (words.*field).empty()) continue;
    // A browser drops a line feed that follows <pre>, so the text's own first one needs another before it.
    figures +=
        formatted("<div{}>{}{}</div>", attribute("class", is_wide ? "wide" : ""),
                  element("dt", column.title.in(language)), "<dd>" + element("pre", "\n" + words.*field) + "</dd>");
  }
  return figures.empty() ? "" : "<dl>" + figures + "</dl>";
}

std::string table_row(const Row& row, bool names_problem, Language language) {
  const RowWords words = words_of(row, language);
  std::vector<std::string> facts{names_problem ? words.problem : "", words.language};
  std::erase(facts, "");
  const std::string warnings =
      words.warnings.empty() ? "" : say("경고: {}", "Warning: {}", words.warnings).in(language);
  return formatted("<tr class=\"{}\"><th scope=\"row\">{}{}</th><td>{}</td><td>{}{}{}</td></tr>\n",
                   class_of(standing_of(row)), element("bdi", words.file), element("small", joined(facts, " · ")),
                   element("span", words.verdict, "verdict"), element("p", words.cause), evidence(words, language),
                   element("p", warnings, "warning"));
}

}  // namespace

std::string html_report(const std::vector<Row>& rows, Language language) {
  const std::set<std::string> problems = problems_in(rows);
  std::string title(Text("채점 결과", "Results").in(language));
  if (problems.size() == 1) title += ": " + *problems.begin();
  std::string page = formatted(
      "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n{}\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "{}\n<style>\n{}{}</style>\n</head>\n<body>\n<main>\n{}\n{}\n",
      Text("ko", "en").in(language), report_generator, element("title", title), embedded::core_view_page_paper_css,
      embedded::core_check_reports_report_css, element("h1", title),
      element("p", total_of(rows).in(language), "total"));
  page += share_bar(rows) + common_mistakes(rows, language) + "<table>\n<thead><tr>";
  for (const Text& heading : {Text("파일", "File"), Text("결과", "Verdict"), Text("원인", "Cause")})
    page += element("th", heading.in(language));
  page += "</tr></thead>\n<tbody>\n";
  for (const Row& row : rows) page += table_row(row, problems.size() > 1, language);
  const Text caveat{"semo check로 채점했습니다. '맞았습니다'는 실행한 테스트에서 틀린 것이 없다는 뜻입니다.",
                    "Checked by semo check. Accepted means that none of the cases that ran failed."};
  return page + "</tbody>\n</table>\n" + element("footer", caveat.in(language)) + "\n</main>\n</body>\n</html>\n";
}

bool is_html_report(std::string_view start) {
  return start.starts_with("<!doctype html>") && holds(start, report_generator);
}

}  // namespace semo::app
