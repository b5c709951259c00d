#include "core/problems/region/work.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "core/problems/region/read.hpp"
#include "core/problems/region/solve.hpp"
#include "core/shards/shard.hpp"
#include "core/text/nearest.hpp"
#include "core/text/numbers.hpp"
#include "core/text/unicode.hpp"
#include "src/kernel/gmp_words.hpp"
#include "src/region/choose.hpp"

namespace semo::app {
namespace {

region::Question question_in(const Request& request) {
  request.forbid_together(option::by_pairs, option::pairs_only);
  request.forbid_together(option::factor, option::mod);
  if (request.has(option::by_pairs)) return {region::Counted::by_pairs, request.modulus()};
  return {request.has(option::pairs_only) ? region::Counted::pairs_only : region::Counted::all_tilings,
          request.modulus()};
}

std::optional<WorkShare> share_in(const Request& request) {
  const std::optional<std::string> text = request.text(option::shard);
  if (!text) {
    if (!request.has(option::output)) return std::nullopt;
    throw Failure(Fault::bad_input, Text("-o는 --shard와 함께 씁니다. 답을 파일에 담으려면 > FILE을 쓰세요",
                                         "-o goes with --shard; to keep an answer in a file, write > FILE"));
  }
  const std::size_t slash = text->find('/');
  const std::optional<mpz_class> index = parse_number(text->substr(0, slash));
  const std::optional<mpz_class> total =
      slash == std::string::npos ? std::nullopt : parse_number(text->substr(slash + 1));
  if (!index || !total || *index < 1 || *index > *total || *total > most_shards) {
    throw Failure(Fault::bad_input, say("--shard의 값은 2/8 같은 I/N (1 <= I <= N <= {0})이어야 합니다. 받은 값: {1}",
                                        "--shard takes I/N with 1 <= I <= N <= {0}, such as 2/8, not {1}", most_shards,
                                        in_quotes(*text)));
  }
  if (request.text(option::output).value_or("-") == "-" && !request.has(option::plan)) {
    throw Failure(Fault::bad_input,
                  say("--shard에는 결과를 담을 파일이 필요합니다. 예: -o part{}.json",
                      "--shard needs a file for its result, as in -o part{}.json", kernel::to_word(*index)));
  }
  return WorkShare{kernel::to_word(*index), kernel::to_word(*total)};
}

}  // namespace

namespace {

// The shell has taken the blanks between them, so such words may be rows, or pieces of one row.
void refuse_loose_rows(const std::vector<std::string>& words) {
  const auto is_row = [](const std::string& word) {
    const std::u32string letters = to_characters(word);
    return std::none_of(letters.begin(), letters.end(), [](char32_t letter) {
      return letter == ' ' || (is_letter_or_digit(letter) && region::sides_of(letter) == 0);
    });
  };
  if (words.size() < 2 || !std::all_of(words.begin(), words.end(), is_row)) return;
  throw Failure(Fault::bad_input,
                say("그림은 한 낱말로 쓰세요. 줄 사이에는 /, 빈 칸에는 '.'을 씁니다. 예: {}",
                    "write a picture as one word, with / between rows and '.' for no cell; for example {}",
                    in_quotes(joined(words, "/"))));
}

}  // namespace

RegionInput read_region_input(const Request& request) {
  Cursor cursor = open_instance(request);
  refuse_loose_rows(request.words);
  return read_region(cursor, request);
}

OneRegion read_one_region(const Request& request) {
  RegionInput input = read_region_input(request);
  const SizedShape* shape = std::get_if<SizedShape>(&input);
  if (shape == nullptr) return {std::get<region::Figure>(std::move(input)), std::nullopt};
  if (shape->range) {
    throw Failure(Fault::bad_input,
                  say("범위는 solve에서만 쓸 수 있습니다. 크기를 하나만 주세요. 예: {}",
                      "only solve takes a range; give one size, such as {}", shape->term(shape->last()).text()));
  }
  try {
    region::Figure figure = shape->build();
    if (!figure.grid.empty()) return {std::move(figure), *shape};
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error);
  }
  throw Failure(Fault::bad_input, say("{}: 칸이 하나도 없습니다", "{} has no cells", shape->text()));
}

RegionWork::RegionWork(const Request& request) : question(question_in(request)), shard(share_in(request)) {
  // Shards must agree on the plan, whatever machines they run on.
  constexpr std::uint64_t usual_shard_memory = std::uint64_t{2} << 30;
  const kernel::Context context(request.options());
  threads = context.threads();
  planned_memory = shard && !request.has(option::max_memory) ? usual_shard_memory : context.memory_limit();
}

std::unique_ptr<region::Plan> RegionWork::plan(const region::Figure& figure) const {
  return region::choose_plan(figure.grid, question, planned_memory);
}

kernel::Cost RegionWork::cost(const region::Plan& plan) const {
  kernel::Cost cost = plan.cost(threads);
  const std::size_t jobs = plan.summary().jobs;
  if (shard && jobs > 0) {
    const std::size_t mine = jobs / shard->total + (shard->index <= jobs % shard->total ? 1 : 0);
    cost.seconds = mine == 0 ? 0 : cost.seconds * static_cast<double>(mine) / static_cast<double>(jobs);
  }
  return cost;
}

}  // namespace semo::app
