#include "core/problems/region/work.hpp"

#include "core/problems/region/read.hpp"
#include "core/problems/region/solve.hpp"
#include "core/shards/shard.hpp"
#include "core/text/numbers.hpp"
#include "core/text/unicode.hpp"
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
    throw Failure(Fault::bad_input, say("--shard에는 결과를 담을 파일이 필요합니다. 예: -o part{}.json",
                                        "--shard needs a file for its result, as in -o part{}.json", index->get_ui()));
  }
  return WorkShare{index->get_ui(), total->get_ui()};
}

}  // namespace

RegionWork::RegionWork(const Request& request) : question(question_in(request)), shard(share_in(request)) {
  // Shards must agree on the plan, whatever machines they run on.
  constexpr std::uint64_t usual_shard_memory = std::uint64_t{2} << 30;
  const kernel::Context context(request.options());
  threads = context.threads;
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
