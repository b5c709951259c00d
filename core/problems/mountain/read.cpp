#include "core/problems/mountain/read.hpp"

#include <deque>
#include <functional>

#include "core/problems/admission.hpp"
#include "core/text/decoration.hpp"
#include "core/text/table.hpp"
#include "core/text/unicode.hpp"
#include "core/tops/grammar.hpp"

namespace semo::app::mountain {
namespace {

using tops::TopsSink;

class Collector : public TopsSink {
 public:
  explicit Collector(const Host& host) : host_(host), allowance_(host) {}

  void append(std::span<const std::uint64_t> words, std::size_t count) override {
    allowance_.spend(count / 8);
    tops.append(words, count);
  }
  [[nodiscard]] std::unique_ptr<TopsSink> fork() const override { return std::make_unique<Collector>(host_); }
  void join(const TopsSink& later) override {
    const semo::mountain::Tops& more = static_cast<const Collector&>(later).tops;
    append(more.words(), more.size());
  }

  semo::mountain::Tops tops;

 private:
  const Host& host_;
  InputAllowance allowance_;
};

class Multiplier : public TopsSink {
 public:
  explicit Multiplier(const semo::mountain::Transfer& start) : transfer(start) {}

  void append(std::span<const std::uint64_t> words, std::size_t count) override { transfer.append(words, count); }
  [[nodiscard]] std::unique_ptr<TopsSink> fork() const override {
    return std::make_unique<Multiplier>(transfer.fresh());
  }
  void join(const TopsSink& later) override { transfer.append(static_cast<const Multiplier&>(later).transfer); }

  semo::mountain::Transfer transfer;
};

constexpr csv::Column tops_columns[] = {{"n", false}, {"tops top"}};

bool is_number(std::string_view word) { return word.find_first_not_of("0123456789") == std::string_view::npos; }

// The digits of a cell that holds a whole number, which pandas may write as 4.0.
std::string whole_number_in(const csv::Cell& cell) {
  std::string text = cell.text;
  std::erase_if(text, [](char sign) { return sign == ' ' || sign == '`' || sign == '*'; });
  if (text.size() > 4 && text[text.size() - 4] == ',') std::erase(text, ',');
  if (text.ends_with("E+00") || text.ends_with("e+00")) text.resize(text.size() - 4);
  if (text.ends_with(".00")) text.pop_back();
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

// Gives the tops of each instance to a sink of its own.
class InstanceReader {
 public:
  using NextSink = std::function<TopsSink&(Place start)>;

  InstanceReader(Cursor& cursor, const Host& host, NextSink next_sink)
      : cursor_(cursor),
        host_(host),
        allowance_(host),
        next_sink_(std::move(next_sink)),
        context_(host.options(Text("읽는 중", "reading"))) {}

  // The number of tops of each instance.
  std::vector<std::uint64_t> read() {
    std::optional<csv::Table> table =
        csv::Table::open(cursor_, {tops_columns, is_number}, [&](std::size_t bytes) { allowance_.spend(bytes); });
    if (!table) return {parse(cursor_, next_sink_(cursor_.place()), false)};
    std::optional<csv::Row> row = table->next();
    const bool runs_down = whole_number_in((*row)[1]).size() == 1 && whole_number_in((*row)[0]) != "1";
    if (runs_down) return {read_column(*table, *row)};
    std::vector<std::uint64_t> counts;
    for (; row; row = table->next()) {
      allowance_.spend(sizeof(Collector) + sizeof(Multiplier));
      Cursor cell = table->read((*row)[1]);
      counts.push_back(parse(cell, next_sink_(cell.place()), true));
      check_n((*row)[0], counts.back());
    }
    return counts;
  }

 private:
  std::uint64_t parse(Cursor& cursor, TopsSink& sink, bool labelled) {
    const tops::Parsed parsed = tops::parse_tops(cursor, sink, context_, labelled);
    if (parsed.note) host_.note(*parsed.note);
    return parsed.count;
  }

  // One top a row. n may stand in the first row, or in all.
  std::uint64_t read_column(csv::Table& table, const csv::Row& first) {
    TopsSink& sink = next_sink_(first[1].place);
    const csv::Cell& n = first[0];
    std::uint64_t count = 0;
    for (std::optional<csv::Row> row = first; row; row = table.next(), ++count) {
      const std::string top = whole_number_in((*row)[1]);
      if (top == "0" || top == "1") {
        const std::uint64_t word = top == "1" ? 1 : 0;
        sink.append({&word, 1}, 1);
      } else if (Cursor cell = table.read((*row)[1]); parse(cell, sink, true) != 1) {
        cursor_.fail((*row)[1].place,
                     Text("윗줄에는 값이 하나씩인데 이 칸에는 여럿입니다. 한 줄이 입력 하나라면 [1]처럼 쓰세요",
                          "the rows above hold one top each, but this holds more; if each row is an instance, write "
                          "them as [1]"));
      }
      if (!(*row)[0].text.empty() && (*row)[0].text != n.text) {
        cursor_.fail((*row)[0].place, Text("n이 첫 줄의 n과 다릅니다", "this n differs from the first row's"));
      }
    }
    if (n.text.empty() && table.empty_row()) refuse_empty_cell(cursor_, *table.empty_row());
    check_n(n, count);
    return count;
  }

  void check_n(const csv::Cell& n, std::uint64_t count) const {
    std::string digits = whole_number_in(n);
    digits.erase(0, digits.find_first_not_of('0'));
    if (n.text.empty() || digits == std::to_string(count)) return;
    cursor_.fail(n.place, tops::wrong_n(in_quotes(n.text), count));
  }

  Cursor& cursor_;
  const Host& host_;
  InputAllowance allowance_;
  NextSink next_sink_;
  kernel::Context context_;
};

}  // namespace

semo::mountain::Tops read_tops(Cursor& cursor, const Host& host) {
  Collector collector(host);
  InstanceReader(cursor, host, [&](Place start) -> TopsSink& {
    if (!collector.tops.empty()) csv::refuse_second_row(cursor, start);
    return collector;
  }).read();
  return std::move(collector.tops);
}

std::vector<semo::mountain::Tops> read_all_tops(Cursor& cursor, const Host& host) {
  std::deque<Collector> collectors;
  InstanceReader(cursor, host, [&](Place /*start*/) -> TopsSink& { return collectors.emplace_back(host); }).read();
  std::vector<semo::mountain::Tops> all;
  all.reserve(collectors.size());
  for (Collector& collector : collectors) all.push_back(std::move(collector.tops));
  return all;
}

std::vector<Product> read_products(const semo::mountain::Transfer& start, Cursor& cursor, const Host& host) {
  std::deque<Multiplier> multipliers;
  const std::vector<std::uint64_t> counts = InstanceReader(cursor, host, [&](Place /*start*/) -> TopsSink& {
                                              return multipliers.emplace_back(start);
                                            }).read();
  std::vector<Product> products;
  products.reserve(counts.size());
  for (std::size_t at = 0; at < counts.size(); ++at) products.push_back({multipliers[at].transfer, counts[at]});
  return products;
}

}  // namespace semo::app::mountain
