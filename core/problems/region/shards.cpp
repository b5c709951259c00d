#include "core/problems/region/shards.hpp"

#include "cli/answers.hpp"
#include "cli/shard_files.hpp"
#include "core/problems/problem.hpp"
#include "core/problems/region/report.hpp"
#include "core/problems/region/shard_fields.hpp"
#include "core/problems/region/solve.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

// The options that shape the printed answer. A shard keeps them for merge.
constexpr const Option* printing_options[] = {&option::json, &option::factor};

void require_small_file(const region::Tally::Form& form) {
  constexpr double bytes_a_number = 20;
  constexpr double other_bytes = 1000;
  const double bytes = static_cast<double>((form.counts + 1) * form.moduli.size()) * bytes_a_number + other_bytes;
  if (bytes <= most_shard_bytes) return;
  throw Failure(Fault::over_limit,
                say("샤드 파일이 약 {}인데 한도는 {}입니다. --mod M을 쓰거나 --shard 없이 실행하세요",
                    "each shard's file would take about {}, and the limit is {}; use --mod M, or run without --shard",
                    byte_size(bytes), byte_size(most_shard_bytes)));
}

}  // namespace

void solve_region_shard(const Request& request, const RegionWork& work, const PlannedRegion& planned) {
  const region::Plan& plan = *planned.plan;
  require_small_file(plan.tally({}, {}).form);
  const std::string path = request.text(option::output).value_or("");
  Shard shard{.problem = std::string(request.problem->name),
              .index = work.shard->index,
              .total = work.shard->total,
              .work = work_fields(planned.figure.grid, work.question, plan),
              .result = {}};

  const bool kept = is_finished(request, path, shard);
  if (kept) {
    request.note(say("{}: 샤드 {}/{}의 계산이 이미 끝나 있어 그대로 둡니다",
                     "{} holds shard {}/{} already, and is kept", path, shard.index, shard.total));
  } else {
    require_writable(path);
    if (const std::size_t jobs = plan.summary().jobs; shard.index > jobs) {
      request.note(
          say("작업이 {}개뿐이어서 샤드 {}/{}에는 계산할 것이 없습니다. 합칠 때는 이 파일도 필요합니다",
              "the number of jobs is only {}, so shard {}/{} has nothing to compute; merge still needs its file", jobs,
              shard.index, shard.total));
    }
    const kernel::Context context(request.options());
    shard.result["residues"] = residues_field(plan.share(shard.index - 1, shard.total, context));
    for (const Option* printing : printing_options) {
      if (request.has(*printing)) shard.result[std::string(printing->name)] = "yes";
    }
    write_file(path, shard_text(shard));
  }
  if (request.has(option::json)) {
    Json object = answer_object(request).set("file", path);
    object.set("shard", Json::integer(static_cast<std::int64_t>(shard.index)));
    object.set("of", Json::integer(static_cast<std::int64_t>(shard.total)));
    print_json(object.set("kept", Json::boolean(kept)));
  }
}

void merge_region(const Request& request, const std::vector<Shard>& shards) {
  const region::Question question = question_of(shards.front());
  region::Tally sum(tally_of(shards.front()).form);
  Request printing = request;
  for (const Shard& shard : shards) {
    sum.add(tally_of(shard));
    for (const Option* each : printing_options) {
      if (shard.result.contains(each->name)) printing.values.emplace(each->name, "");
    }
  }
  if (question.modulus && printing.has(option::factor)) {
    throw Failure(Fault::bad_input, Text("이 샤드들은 --mod로 계산한 것이어서 --factor를 쓸 수 없습니다",
                                         "--factor needs the exact count, and these shards were made with --mod"));
  }
  std::vector<mpz_class> counts;
  try {
    counts = sum.counts();
  } catch (const Error&) {
    throw Failure(
        Fault::bad_input,
        Text("파일은 온전하지만 검산용 소수와 결과가 맞지 않습니다. 어느 샤드의 계산이 틀렸으니 새 파일로 다시 "
             "실행해 비교하세요",
             "the files are whole, but the check prime disagrees: some shard was computed wrongly; run them "
             "again into new files and compare"));
  }
  print_tilings(printing, question, counts);
}

}  // namespace semo::app
