#include "core/counting/far_terms.hpp"

#include <algorithm>
#include <cmath>

#include "core/counting/recurrences.hpp"
#include "core/counting/work.hpp"
#include "core/problems/admission.hpp"
#include "src/kernel/timings.hpp"

namespace semo::app {
namespace {

using matching::Counted;
using matching::TermRange;

constexpr double short_proof_seconds = 0.5;

// Paths take time polynomial in the width, so they serve wide strips too, unless those are wider than long.
std::optional<matching::Strip> strip_of(const SizedShape& shape, std::size_t along, Counted counted) {
  std::optional<matching::Strip> strip = shape.strip(along);
  if (strip || counted != Counted::pairs_only) return strip;
  strip = shape.strip(along, std::min(static_cast<double>(shape.sizes[along]), std::sqrt(most_cells)));
  return strip && matching::passes_by_paths(*strip, counted) ? strip : std::nullopt;
}

// Says why pairs alone cannot tile a strip. That takes the building of it, so a range soon stops giving the reason.
class ZeroNotes {
 public:
  // Size number `index` of the shape varies.
  ZeroNotes(const Host& host, const SizedShape& shape, std::size_t index, Counted counted) : host_(host) {
    SizedShape small = shape.with_size(index, 1);
    for (std::uint64_t& size : small.sizes) size %= 2;
    has_stopped_ = counted != Counted::pairs_only || small.cells() != 1;
  }

  // A strip with an even number of cells has a tiling, so a 0 there is only a residue.
  [[nodiscard]] bool wants(std::uint64_t size) const { return !has_stopped_ && size % 2 != 0; }

  void note(const SizedShape& term, bool is_in_range) {
    constexpr double bytes_a_cell = 100;  // To build it and find the reason.
    constexpr double most_cells_built = 20'000;
    const Message name = verbatim(is_in_range ? term.text() + ": " : "");
    has_stopped_ = built_ > most_cells_built || term.bulk() > term.kind->subjects->quick_to_plan ||
                   !host_.fits(bytes_a_cell * term.bulk());
    if (!has_stopped_) {
      note_why_no_pairs_only(host_, *term.build(), name);
      built_ += term.bulk();
    } else if (is_in_range) {
      host_.note(name + say("여기부터도 {}이 홀수 개인 항은 모두 0입니다",
                            "from here on too, each term with an odd number of {} is 0", term.kind->subjects->cells));
    }
  }

 private:
  const Host& host_;
  double built_ = 0;
  bool has_stopped_ = false;
};

}  // namespace

std::optional<FarTerms> FarTerms::of(const SizedShape& shape, const matching::Question& question, const Host& host) {
  if (question.counted == Counted::by_pairs || question.probabilities || shape.unknown) return std::nullopt;
  const auto longest = std::max_element(shape.sizes.begin(), shape.sizes.end());
  const auto index = static_cast<std::size_t>(longest - shape.sizes.begin());
  // Larger sizes may have been cut down to 64 bits.
  if (*longest > INT64_MAX || shape.terms() > most_terms) return std::nullopt;
  if (shape.range && shape.range->index != index) {
    if (std::optional<FarTerms> far = along(shape, shape.range->index, question, host)) return far;
  }
  return along(shape, index, question, host);
}

std::optional<FarTerms> FarTerms::along(const SizedShape& shape, std::size_t index, const matching::Question& question,
                                        const Host& host) {
  std::optional<matching::Strip> strip = strip_of(shape, index, question.counted);
  if (!strip || shape.sizes[index] < strip->first()) return std::nullopt;
  FarTerms far(shape, index, std::move(*strip), question, host);
  const kernel::Cost proof = matching::proof_cost(far.strip_, question.counted);
  const Size least = matching::least_recurrence(far.strip_, question);
  // A long proof is not to come before a refusal that can be foreseen. After a short one the advice is better.
  const bool can_prove = is_admitted(host, proof) &&
                         (proof.seconds <= short_proof_seconds || is_admitted(host, far.terms_cost(least, shape)));
  const TermRange lengths = far.lengths_of(shape);
  const bool is_one_term = lengths.first == lengths.last;
  if (is_one_term && shape.can_be_built()) {
    const bool is_quicker = can_prove && matching::recurrence_is_quicker(far.strip_, lengths.last, question);
    return is_quicker ? std::optional(std::move(far)) : std::nullopt;
  }
  // The true order and its coefficients may each be three times the low estimate.
  const double stepping = proof.seconds + (question.modulus ? 3 : 9) * far.counting_cost(least, shape).seconds;
  const kernel::Cost pass = far.counting_cost(std::nullopt, shape);
  const bool can_pass = is_one_term ? is_admitted(host, pass) : host.fits(pass.bytes);
  if (!can_prove && !can_pass) return std::nullopt;
  far.by_recurrence_ = can_prove && (!can_pass || stepping < pass.seconds);
  return far.repays(far.by_recurrence_ ? stepping : pass.seconds) ? std::optional(std::move(far)) : std::nullopt;
}

bool FarTerms::repays(double seconds) const {
  const TermRange lengths = lengths_of(shape_);
  const auto last = static_cast<double>(lengths.last);
  // All terms together are as long as so many of the last.
  const double lasts = lengths.count() * lengths.mean() / last;
  const double building = lasts * timing::build_cell * shape_.bulk();
  if (!shape_.can_be_built() || seconds + timing::program_start < building) return true;
  if (seconds + building < timing::program_start) return false;
  // Nothing counts all tilings of a long open strip much faster than a sweep along it.
  if (question_.counted == Counted::all_tilings && !strip_.closed && last >= 2 * strip_.tracks && lasts >= 4)
    return true;
  // A stretch of a long strip is quicker to plan. Its time grows with the length, and with the digits.
  constexpr std::uint64_t stretch = 256;
  const SizedShape model = lengths.last <= stretch ? shape_ : shape_.with_size(along_, stretch);
  const double growth = model.range ? 1 : lasts * std::pow(last / stretch, question_.modulus ? 1 : 2);
  return seconds < growth * Work(host_, question_, std::nullopt).plan(model.build(), model).cost.seconds;
}

TermRange FarTerms::lengths_of(const SizedShape& shape) const {
  const std::uint64_t last = shape.sizes[along_];
  const bool varies = shape.range && shape.range->index == along_;
  return {varies ? std::min(last, std::max(shape.range->first, strip_.first())) : last, last};
}

kernel::Cost FarTerms::counting_cost(const Size& size, const SizedShape& shape) const {
  if (size) return matching::stepping_cost(*size, lengths_of(shape));
  return matching::pass_cost(strip_, lengths_of(shape), question_, kernel::Context(host_.quiet_options()));
}

kernel::Cost FarTerms::terms_cost(const Size& size, const SizedShape& shape) const {
  kernel::Cost cost = counting_cost(size, shape);
  if (!shape.range) return cost;
  // Narrower strips take less than the widest, all together.
  if (shape.range->index != along_) cost.seconds *= 2;
  const double limbs_per_term = question_.modulus ? 0
                                : size            ? size->limbs_per_term.value_or(0)
                                                  : matching::bits_of_a_period(strip_, question_.counted) / 64;
  const double limbs = limbs_per_term * lengths_of(shape).mean();
  const double limb = std::min(timing::print_limb * std::sqrt(limbs + 36), timing::fft_limb);
  cost.seconds += shape.terms() * (timing::print_term + limbs * limb);
  return cost;
}

void FarTerms::admit_terms(const Size& size) const {
  admit(host_, terms_cost(size, shape_), [&](double /*share*/) {
    SizedShape shorter = shape_;
    while (shorter.sizes[along_] > 1 && !is_admitted(host_, terms_cost(size, shorter))) {
      shorter.sizes[along_] /= 2;
      if (shorter.range && shorter.range->first >= shorter.last()) shorter.range.reset();
    }
    Message fitting = say("한도 안에 드는 것: {}", "{} would fit", shorter.text());
    if (question_.modulus) return fitting;
    if (!size) return fitting + say(". {}을 쓰면 훨씬 가볍습니다", ", and {} needs far less", host_.terms->modulus);
    return fitting + say(". {}은 길이에 상관없이 셉니다", "; {} reaches any length", host_.terms->modulus);
  });
}

void FarTerms::solve_alone(std::uint64_t size, const AnswerVisitor& visit) const {
  const SizedShape term = shape_.term(size);
  Host host = host_;
  host.on_note = [&](const Message& note) { host_.note(verbatim(term.text() + ": ") + note); };
  solve_tilings(term, question_, host, [&](TilingAnswer answer) {
    answer.term = {size, size};
    visit(answer);
  });
}

void FarTerms::solve(const AnswerVisitor& visit) const {
  std::optional<matching::Recurrence> recurrence;
  if (by_recurrence_) recurrence = prove_recurrence(strip_, question_.counted, host_);
  const Size size = recurrence ? Size(recurrence->size(question_.modulus.has_value())) : std::nullopt;
  admit_terms(size);
  const TermRange lengths = lengths_of(shape_);
  // Terms are named by the size that varies.
  const std::size_t index = shape_.range ? shape_.range->index : along_;
  const std::uint64_t last = shape_.sizes[index];
  std::uint64_t n = shape_.range ? shape_.range->first : last;
  for (; n < last - (lengths.last - lengths.first); ++n) solve_alone(n, visit);

  // Quick terms are handed on in batches, for a front to write at once.
  const double batch =
      timing::batch_of_terms * shape_.terms() / (terms_cost(size, shape_).seconds + timing::print_term);
  const auto batch_size = static_cast<std::uint64_t>(std::clamp(batch, 1.0, most_terms));
  std::uint64_t left_in_batch = batch_size;
  ZeroNotes notes(host_, shape_, index, question_.counted);
  TilingAnswer answer{question_, std::vector<mpq_class>(1)};
  const matching::TermVisitor hand_on = [&](const mpz_class& count) {
    const bool needs_note = notes.wants(n);
    answer.values.front().get_num() = count;
    if (shape_.range) answer.term = {n, n};
    answer.next_is_ready = n < last && !needs_note && --left_in_batch > 0;
    if (!answer.next_is_ready) left_in_batch = batch_size;
    visit(answer);
    if (needs_note) notes.note(shape_.with_size(index, n), shape_.range.has_value());
    ++n;
  };
  kernel::Checkpoint outermost(host_.journal);
  kernel::Context context(host_.options());
  context.checkpoint = &outermost;
  recurrence ? matching::step_through(*recurrence, lengths, question_.modulus, context, hand_on)
             : matching::count_in_one_pass(strip_, lengths, question_, context, hand_on);
}

// The terms' cost depends on the recurrence. Where finding that takes long, it is only a low estimate.
Forecast FarTerms::forecast() const {
  const kernel::Cost proof = by_recurrence_ ? matching::proof_cost(strip_, question_.counted) : kernel::Cost();
  Size size;
  if (by_recurrence_) {
    size = proof.seconds > short_proof_seconds
               ? matching::least_recurrence(strip_, question_)
               : matching::proven_recurrence(strip_, question_.counted, kernel::Context(host_.quiet_options()))
                     .size(question_.modulus.has_value());
  }
  const kernel::Cost terms = terms_cost(size, shape_);
  Forecast forecast{.summary = {.method = by_recurrence_ ? "recurrence" : "one-pass",
                                .signature = "",
                                .jobs = 1,
                                .frontier_bits = strip_.tracks},
                    .kind = shape_.kind->subjects,
                    .cells = shape_.cells(),
                    .seconds = proof.seconds + terms.seconds + timing::program_start,
                    .bytes = std::max(proof.bytes, terms.bytes),
                    .gains_by_threads = !by_recurrence_ && !question_.modulus,
                    .refusal = std::nullopt};
  try {
    admit_terms(size);
  } catch (const Failure& failure) {
    forecast.refusal = failure.message();
  }
  return forecast;
}

}  // namespace semo::app
