#include "src/matching/parts/product_plan.hpp"

#include <algorithm>
#include <cmath>

#include "src/kernel/hash.hpp"
#include "src/matching/parts/equal_graphs.hpp"
#include "src/matching/parts/rows.hpp"
#include "src/matching/saved_answers.hpp"
#include "src/matching/sweep/bound.hpp"
#include "src/matching/sweep/growth.hpp"

namespace semo::matching::parts {
namespace {

class ProductPlan final : public WholePlan {
 public:
  ProductPlan(std::vector<Graph> components, const Question& question, const Planner& planner, double share)
      : modulus_(question.modulus) {
    const std::vector<std::size_t> copies = copies_among(components);
    double distinct_cells = 0;
    for (std::size_t at = 0; at < components.size(); ++at) distinct_cells += copies[at] > 0 ? components[at].size() : 0;
    double bits = 0;
    for (std::size_t at = 0; at < components.size(); ++at) {
      if (copies[at] == 0) continue;
      const auto size = static_cast<double>(components[at].size());
      cells_ += size * static_cast<double>(copies[at]);
      bits +=
          static_cast<double>(copies[at] * sweep::count_bits(components[at], question.counted == Counted::pairs_only));
      std::unique_ptr<Plan> plan = planner(std::move(components[at]), question, share * size / distinct_cells);
      const double seconds = plan->cost(1).seconds;
      factors_.push_back({std::move(plan), copies[at], seconds});
    }
    limbs_ = (modulus_ ? 3 : bits / 64 + 1) * (question.counted == Counted::by_pairs ? cells_ / 2 + 1 : 1);
  }

  /// That of the costliest component.
  [[nodiscard]] Summary summary() const override {
    const auto is_cheaper = [](const Factor& a, const Factor& b) { return a.seconds < b.seconds; };
    Summary summary = std::max_element(factors_.begin(), factors_.end(), is_cheaper)->plan->summary();
    summary.jobs = 1;
    return summary;
  }

  [[nodiscard]] kernel::Cost cost(unsigned threads) const override {
    kernel::Cost total{std::log2(cells_) * sweep::integer_product_seconds(limbs_ / 2, limbs_ / 2), 0};
    for (const Factor& factor : factors_) {
      const kernel::Cost cost = factor.plan->cost(threads);
      total = {total.seconds + cost.seconds, std::max(total.bytes, cost.bytes)};
    }
    // The other plans, and the last product with the room that GMP needs for it.
    total.bytes += 1000 * static_cast<double>(factors_.size()) + 80 * cells_ + 64 * limbs_;
    return total;
  }

  [[nodiscard]] std::vector<mpz_class> answer(const kernel::Context& context) const override {
    context.require_memory(cost(1).bytes);
    double total = 0;
    for (const Factor& factor : factors_) total += factor.seconds;
    double done = 0;
    std::vector<Row> rows;
    SavedAnswers saved(context.checkpoint);
    for (const Factor& factor : factors_) {
      kernel::Context own = context;
      if (context.progress) {
        own.progress = [&](double part) {
          return context.progress(std::min(1.0, (done + part * factor.seconds) / total));
        };
      }
      const auto name = [&] { return kernel::mixed(rows.size(), factor.plan->summary().signature); };
      rows.push_back(row_power(saved.answer(name, *factor.plan, factor.seconds, own), factor.copies, modulus_));
      done += factor.seconds;
    }
    return row_product(rows, modulus_);
  }

 private:
  struct Factor {
    std::unique_ptr<Plan> plan;
    std::size_t copies;
    double seconds;
  };

  std::optional<std::uint64_t> modulus_;
  std::vector<Factor> factors_;
  double cells_ = 0;
  double limbs_ = 0;
};

}  // namespace

std::unique_ptr<Plan> product_plan(std::vector<Graph> components, const Question& question, const Planner& planner,
                                   double share) {
  return std::make_unique<ProductPlan>(std::move(components), question, planner, share);
}

}  // namespace semo::matching::parts
