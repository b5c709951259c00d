#include "semo/region.hpp"

#include <string>
#include <utility>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/modulus.hpp"
#include "src/region/benzenoid.hpp"
#include "src/region/choose.hpp"
#include "src/region/shapes.hpp"

namespace semo::region {

const Figure& figure_in(const Region& region) { return *region.figure_; }

namespace {

std::vector<mpz_class> answer_in_full(const Region& region, const Question& question, const Options& options) {
  const kernel::Context context(options);
  const std::unique_ptr<Plan> plan = choose_plan(figure_in(region).grid, question, context.memory_limit());
  context.require_memory(plan->cost(context.threads()).bytes);
  return plan->answer(context);
}

bool is_beside_line_end(std::string_view text, std::size_t at) {
  const std::size_t next = text.find_first_not_of(' ', at + 1);
  return at == 0 || text[at - 1] == '\n' || next == std::string_view::npos || text[next] == '\n';
}

Counted counted_for(Tilings tilings) { return tilings == Tilings::all ? Counted::all_tilings : Counted::pairs_only; }

}  // namespace

Region::Region(Figure figure) : figure_(std::make_shared<const Figure>(std::move(figure))) {}

Region Region::picture(std::string_view rows) {
  constexpr std::size_t most_characters = std::size_t{1} << 30;  // Keeps row + column within 32 bits.
  if (rows.size() > most_characters) throw Error(Error::Kind::over_limit, "a picture may have at most 2^30 characters");
  std::vector<Cell> cells;
  Cell next;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const char letter = rows[at];
    if (letter == '/' && is_beside_line_end(rows, at)) continue;
    next.bonds = sides_of(static_cast<unsigned char>(letter));
    if (next.bonds != 0) {
      require_few_cells(static_cast<double>(cells.size() + 1));
      cells.push_back(next);
    } else if (std::string_view(" ./\n").find(letter) == std::string_view::npos) {
      throw Error(Error::Kind::invalid_argument, "row " + std::to_string(next.row + 1) + ", column " +
                                                     std::to_string(next.column + 1) + " of the picture is not a cell");
    }
    next = letter == '\n' || letter == '/' ? Cell{next.row + 1, 0} : Cell{next.row, next.column + 1};
  }
  return Region(figure_of(std::move(cells)));
}

Region Region::triangle(std::uint64_t side) { return Region(region::triangle(side)); }
Region Region::hexagon(std::uint64_t a, std::uint64_t b, std::uint64_t c) { return Region(region::hexagon(a, b, c)); }
Region Region::parallelogram(std::uint64_t a, std::uint64_t b) { return Region(region::parallelogram(a, b)); }
Region Region::mountain(const std::vector<bool>& tops) { return Region(region::mountain(tops)); }
Region Region::benzenoid(std::string_view code) { return Region(region::benzenoid(code)); }
Region Region::rectangle(std::uint64_t rows, std::uint64_t columns) { return Region(region::rectangle(rows, columns)); }
Region Region::aztec(std::uint64_t order) { return Region(region::aztec(order)); }

std::size_t Region::cells() const noexcept { return figure_->grid.size(); }

mpz_class count(const Region& region, Tilings tilings, const Options& options) {
  return answer_in_full(region, {counted_for(tilings), std::nullopt}, options).front();
}

std::uint64_t count_mod(const Region& region, std::uint64_t modulus, Tilings tilings, const Options& options) {
  return kernel::to_word(
      answer_in_full(region, {counted_for(tilings), kernel::Modulus(modulus).value()}, options).front());
}

std::vector<mpz_class> count_by_pairs(const Region& region, const Options& options) {
  return answer_in_full(region, {Counted::by_pairs, std::nullopt}, options);
}

std::vector<std::uint64_t> count_by_pairs_mod(const Region& region, std::uint64_t modulus, const Options& options) {
  std::vector<std::uint64_t> counts;
  for (const mpz_class& each : answer_in_full(region, {Counted::by_pairs, kernel::Modulus(modulus).value()}, options)) {
    counts.push_back(kernel::to_word(each));
  }
  return counts;
}

}  // namespace semo::region
