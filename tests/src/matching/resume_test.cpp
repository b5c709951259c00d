#include <gtest/gtest.h>

#include <climits>

#include "src/families/families.hpp"
#include "src/matching/recurrence/find.hpp"
#include "src/matching/recurrence/pass.hpp"
#include "src/matching/saved_answers.hpp"
#include "src/matching/sweep/dense_plan.hpp"
#include "src/matching/sweep/integer_plan.hpp"
#include "src/matching/sweep/order.hpp"
#include "src/region/shapes.hpp"
#include "tests/src/matching/some_graphs.hpp"
#include "tests/src/matching/sweep/support.hpp"
#include "tests/src/stopping_journal.hpp"

namespace semo::matching {
namespace {

using test::StoppingJournal;
using Unit = kernel::Journal::Unit;

std::vector<mpz_class> answer_with_stops(const Plan& plan, StoppingJournal& journal, int saves_a_run) {
  return journal.finish(saves_a_run, [&](const kernel::Context& context) {
    return SavedAnswers(context.checkpoint).answer([] { return 1; }, plan, 1, context);
  });
}

TEST(Resuming, EverySweepEndsWithItsAnswerHoweverOftenItIsStopped) {
  kernel::Random random(1);
  const region::Grid grid = region::triangle(8).grid;
  std::set<Unit> loaded;
  for (const Question& question : {Question{}, {Counted::all_tilings, 1ULL << 40}, {Counted::by_pairs, 10007}}) {
    for (const auto& [name, plan] : sweep::testing::plans_of_every_kind(grid, question, random)) {
      StoppingJournal journal;
      EXPECT_EQ(answer_with_stops(*plan, journal, 1), plan->answer(kernel::Context())) << name;
      loaded.merge(journal.loaded);
      StoppingJournal unstopped;
      answer_with_stops(*plan, unstopped, INT_MAX);
      EXPECT_EQ(unstopped.entries.size(), 1U) << name << ": only the answer should be left";
    }
  }
  EXPECT_EQ(loaded, (std::set{Unit::jobs, Unit::slices, Unit::steps}));
}

TEST(Resuming, OneLongSweepGoesOnFromItsArray) {
  // The wider one is worked in blocks.
  for (const auto& [rows, columns] : {std::pair(3U, 1500U), {18U, 19U}}) {
    const Graph graph = region::numbered_graph_of(region::rectangle(rows, columns).grid);
    const sweep::Task task(graph, {Counted::all_tilings, 1'000'000'007}, some::enough_memory);
    const auto plan = sweep::dense_plan(task, {{.pieces = {sweep::Sweep(graph, sweep::quick_order(graph))}}});
    StoppingJournal journal;
    EXPECT_EQ(answer_with_stops(*plan, journal, 3), plan->answer(kernel::Context()));
    EXPECT_TRUE(journal.loaded.contains(Unit::steps));
  }
}

TEST(Resuming, AProductTreeGoesOnFromItsMatrices) {
  const Graph graph = region::graph_of(region::rectangle(3, 60).grid);
  const sweep::Task task(graph, {}, some::enough_memory);
  const auto plan = sweep::integer_plan(task, std::make_shared<sweep::Sweep>(graph, sweep::quick_order(graph)), 6);
  StoppingJournal journal;
  EXPECT_EQ(answer_with_stops(*plan, journal, 2), plan->answer(kernel::Context()));
  EXPECT_TRUE(journal.loaded.contains(Unit::steps));
}

TEST(Resuming, ALargeRingGoesOnFromItsBlocks) {
  const auto plan =
      choose_plan(region::graph_of(region::triangle(28).grid), {Counted::all_tilings, 10007}, some::enough_memory);
  ASSERT_EQ(plan->summary().method, "three-pieces");
  StoppingJournal journal;
  EXPECT_EQ(answer_with_stops(*plan, journal, 2), plan->answer(kernel::Context()));
  EXPECT_TRUE(journal.loaded.contains(Unit::steps));
}

TEST(Resuming, PairsOnlyCountsProbabilitiesAndComponentsGoOnToo) {
  const some::PlainGraph square = some::edge_list(region::rectangle(20, 20).grid);
  some::PlainGraph odd_faces = square;
  odd_faces.edges.push_back({0, 21});
  const some::PlainGraph tori = some::side_by_side({some::torus(9, 10), some::torus(9, 11)});
  const std::pair<some::PlainGraph, Question> cases[] = {
      {some::edge_list(region::rectangle(40, 40).grid), {Counted::pairs_only}},
      {odd_faces, {Counted::pairs_only}},
      {square, {.counted = Counted::pairs_only, .probabilities = true}},
      {some::torus(5, 9), {.probabilities = true}},
      {tori, {}}};
  for (const auto& [graph, question] : cases) {
    const std::unique_ptr<Plan> plan = some::plan_for(graph, question);
    StoppingJournal journal;
    EXPECT_EQ(answer_with_stops(*plan, journal, 2), plan->answer(kernel::Context())) << plan->summary().method;
    EXPECT_GT(journal.runs, 1U) << plan->summary().method << " on " << graph.size;
  }
}

TEST(Resuming, TheProofOfARecurrenceGoesOnFromItsTerms) {
  const Strip strip = Strip::parallelogram(8);
  const auto prove = [&](const kernel::Context& context) {
    return proven_recurrence(strip, Counted::all_tilings, context).coefficients;
  };
  StoppingJournal journal;
  EXPECT_EQ(journal.finish(50, prove), prove(kernel::Context()));
  EXPECT_GT(journal.runs, 1U);
}

TEST(Resuming, OnePassAlongAStripHandsOnEveryTermAgain) {
  for (const Question& question : {Question{}, {Counted::all_tilings, 10007}}) {
    const auto terms = [&](const kernel::Context& context) {
      std::vector<mpz_class> counts;
      count_in_one_pass(Strip::parallelogram(question.modulus ? 12 : 7), {3, question.modulus ? 400U : 100U}, question,
                        context, [&](const mpz_class& count) { counts.push_back(count); });
      return counts;
    };
    StoppingJournal journal;
    EXPECT_EQ(journal.finish(12, terms), terms(kernel::Context()));
    EXPECT_GT(journal.runs, 1U);
  }
}

TEST(Resuming, APassByPathsGoesOnFromItsWays) {
  const families::EdgeList line = families::grid(std::vector<families::Axis>{{13, false}});
  const Strip strip = Strip::prism(line.vertices, line.edges, false);
  ASSERT_TRUE(passes_by_paths(strip, Counted::pairs_only));
  const auto terms = [&](const kernel::Context& context) {
    std::vector<mpz_class> counts;
    count_in_one_pass(strip, {40, 3000}, {Counted::pairs_only, 10007}, context,
                      [&](const mpz_class& count) { counts.push_back(count); });
    return counts;
  };
  StoppingJournal journal;
  EXPECT_EQ(journal.finish(1, terms), terms(kernel::Context()));
  EXPECT_GT(journal.runs, 100U);
}

TEST(Resuming, ManyShortAnswersShareEntries) {
  const std::unique_ptr<Plan> plans[] = {some::plan_for(some::torus(3, 3)), some::plan_for(some::torus(3, 4))};
  StoppingJournal journal;
  journal.tick = 0.05;
  constexpr std::size_t terms = 200;
  journal.finish(1, [&](const kernel::Context& context) {
    SavedAnswers saved(context.checkpoint);
    for (std::size_t term = 0; term < terms; ++term) {
      const Plan& plan = *plans[term % 2];
      EXPECT_EQ(saved.answer([&] { return term; }, plan, 1, context), plan.answer(kernel::Context()));
    }
  });
  EXPECT_GT(journal.runs, 2U);
  EXPECT_LT(journal.entries.size(), terms / 4);
}

TEST(Resuming, NumbersSurvivePackingAndShortWordsAreRefused) {
  const mpz_class numbers[] = {0, -1, mpz_class(1) << 64, -(mpz_class(1) << 200) + 1};
  std::vector<std::uint64_t> words;
  for (const mpz_class& number : numbers) kernel::pack(words, number);
  std::span<const std::uint64_t> rest = words;
  mpz_class found;
  for (const mpz_class& number : numbers) {
    std::span<const std::uint64_t> cut = rest.first(static_cast<std::size_t>(rest[0] / 2));
    EXPECT_FALSE(kernel::unpack(cut, found));
    EXPECT_TRUE(kernel::unpack(rest, found) && found == number);
  }
  EXPECT_TRUE(rest.empty());
}

}  // namespace
}  // namespace semo::matching
