#include <gmpxx.h>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "core/problems/mountain/judging/parts.hpp"
#include "core/problems/mountain/limits.hpp"
#include "semo/mountain.hpp"

namespace semo::app::mountain::judging {
namespace {

using Model = std::function<std::string(const std::string& tops)>;
constexpr auto modulus = static_cast<std::int64_t>(judge_modulus);

// The last two terms of f(k) = (3 + top) f(k-1) - f(k-2), by a step that may be faulty.
template <class Number, class Step>
std::pair<Number, Number> last_two(const std::string& tops, Step step) {
  Number before = 0;
  Number now = 1;
  for (const char top : tops) before = std::exchange(now, step(static_cast<Number>(top == '1' ? 4 : 3), now, before));
  return {before, now};
}

std::pair<std::int64_t, std::int64_t> reduced(const std::string& tops, std::int64_t by) {
  return last_two<std::int64_t>(tops,
                                [by](auto times, auto now, auto before) { return (times * now - before + by) % by; });
}

std::uint64_t wrapped(const std::string& tops) {
  return last_two<std::uint64_t>(tops, [](auto times, auto now, auto before) { return times * now - before; }).second;
}

// Each way in which people split the tilings by what the last downward triangle does.
std::vector<Model> unreduced_sums() {
  const auto sum_of = [](auto parts) -> Model {
    return [parts](const std::string& tops) {
      const auto [before, now] = reduced(tops, modulus);
      std::int64_t sum = 0;
      std::int64_t rest = now;
      for (const std::int64_t times : parts(tops.back() - '0')) {
        sum += times * before % modulus;
        rest -= times * before;
      }
      return std::to_string(sum + (rest % modulus + modulus) % modulus);
    };
  };
  using Parts = std::vector<std::int64_t>;
  return {sum_of([](int /*top*/) { return Parts{1}; }), sum_of([](int /*top*/) {
            return Parts{1, 1};
          }),
          sum_of([](int top) {
            return Parts{1, 1 + top};
          }),
          sum_of([](int top) {
            return Parts{1, 1, top};
          })};
}

std::vector<Model> negative_remainders() {
  const auto by_step = [](auto step) -> Model {
    return [step](const std::string& tops) { return std::to_string(last_two<std::int64_t>(tops, step).second); };
  };
  return {by_step([](auto times, auto now, auto before) { return (times * now - before) % modulus; }),
          by_step([](auto times, auto now, auto before) { return (times * now % modulus - before) % modulus; }),
          by_step([](auto times, auto now, auto before) {
            return ((times - 1) * before % modulus + times * (now - before) % modulus) % modulus;
          })};
}

template <class Signed>
std::vector<Model> reduced_too_late() {
  using Unsigned = std::make_unsigned_t<Signed>;
  return {[](const std::string& tops) { return std::to_string(static_cast<Signed>(wrapped(tops)) % modulus); },
          [](const std::string& tops) { return std::to_string(static_cast<Unsigned>(wrapped(tops)) % judge_modulus); },
          [](const std::string& tops) {
            return std::to_string((static_cast<Signed>(wrapped(tops)) % modulus + modulus) % modulus);
          }};
}

std::vector<Model> never_reduced() {
  return {[](const std::string& tops) { return semo::mountain::count(semo::mountain::Tops(tops)).get_str(); },
          [](const std::string& tops) { return std::to_string(static_cast<std::int32_t>(wrapped(tops))); },
          [](const std::string& tops) { return std::to_string(static_cast<std::int64_t>(wrapped(tops))); }};
}

std::vector<Model> in_doubles() {
  const auto as_printed = [](double count) {
    return std::isfinite(count) ? std::to_string(static_cast<int>(std::fmod(count, modulus))) : "NaN";
  };
  // Volatile, so that no compiler fuses a multiplication with the addition after it.
  const auto times = [](double factor, double value) {
    const volatile double product = factor * value;
    return product;
  };
  return {[=](const std::string& tops) {
            const auto step = [&](double factor, double now, double before) { return times(factor, now) - before; };
            return as_printed(last_two<double>(tops, step).second);
          },
          [=](const std::string& tops) {
            double right = 0;
            double rest = 1;
            for (const char top : tops) {
              right += std::exchange(rest, top == '1' ? 2 * right + times(3, rest) : right + 2 * rest);
            }
            return as_printed(right + rest);
          }};
}

std::string right_answer(const std::string& tops) { return std::to_string(reduced(tops, modulus).second); }

std::string modulus_for_zero(const std::string& tops) {
  const std::string answer = right_answer(tops);
  return answer == "0" ? std::to_string(modulus) : answer;
}

std::string absolute_remainders(const std::string& tops) {
  const auto step = [](auto times, auto now, auto before) { return std::abs(times * now - before) % modulus; };
  return std::to_string(last_two<std::int64_t>(tops, step).second);
}

std::string free_choices(const std::string& tops) {
  const auto step = [](auto times, auto now, auto /*before*/) { return times * now % modulus; };
  return std::to_string(last_two<std::int64_t>(tops, step).second);
}

std::string tops_inverted(std::string tops) {
  for (char& top : tops) top ^= 1;
  return right_answer(tops);
}

}  // namespace

std::vector<Mistake> mistakes() {
  std::vector<Mistake> all;
  const auto add = [&](std::string_view name, const Message& advice, const std::vector<Model>& models) {
    for (const Model& model : models) {
      all.push_back({name, advice, [model](const std::string& input) { return Prediction{model(tops_in(input))}; }});
    }
  };
  add("missing_final_mod",
      Text("마지막 합에 나머지 연산이 빠졌습니다. 10007보다 작은 수끼리 더해도 10007 이상이 될 수 있습니다.",
           "The final sum is not reduced. Its terms are each below 10007, but together they need not be."),
      unreduced_sums());
  add("negative_remainder",
      Text("뺄셈 결과가 음수이면 % 연산의 결과도 음수입니다. 10007을 더한 뒤에 나머지를 구하세요.",
           "A difference can be negative, and then so is its %. Add 10007 before taking the remainder."),
      negative_remainders());
  add("absolute_remainder",
      Text("음수인 차를 절댓값으로 바꾸면 나머지가 달라집니다. 절댓값 대신 10007을 더하세요.",
           "The absolute value of a negative difference has another remainder. Add 10007 instead."),
      {absolute_remainders});
  const auto too_late = [](int bits) {
    return say("나머지를 마지막에만 구해서 그 전에 {}비트 정수가 넘칩니다. 단계마다 나머지를 구하세요.",
               "The remainder is taken only at the end, after {} bits have overflowed. Take it at every step.", bits);
  };
  add("overflow_32", too_late(32), reduced_too_late<std::int32_t>());
  add("overflow_64", too_late(64), reduced_too_late<std::int64_t>());
  add("lost_precision",
      Text("나머지를 마지막에만 구하는데, 2^53을 넘는 수는 반올림됩니다. 단계마다 나머지를 구하세요.",
           "The remainder is taken only at the end, and numbers past 2^53 are rounded. Take it at every step."),
      in_doubles());
  add("missing_mod", Text("10007로 나눈 나머지를 구하지 않았습니다.", "The count is never reduced modulo 10007."),
      never_reduced());
  for (const std::int64_t typed : {107, 1007, 10'000, 10'009, 100'007, 1'000'007, 10'000'007, 1'000'000'007}) {
    add("wrong_modulus",
        say("나누는 수를 잘못 썼습니다. {} 대신 10007을 쓰세요.", "The modulus is {}; it should be 10007.", typed),
        {[typed](const std::string& tops) { return std::to_string(reduced(tops, typed).second); }});
  }
  add("modulus_not_reduced",
      Text("값이 정확히 10007일 때 0으로 줄이지 않습니다. >가 아니라 >=로 비교하세요.",
           "A value of exactly 10007 is not reduced to 0. Compare with >=, not >."),
      {modulus_for_zero});
  add("overlapping_rhombi",
      Text("이웃한 두 마름모가 같은 삼각형을 덮는 경우까지 셉니다. 앞 칸이 오른쪽과 짝을 지으면 왼쪽과는 짝을 지을 수 "
           "없습니다.",
           "Two rhombi may cover one triangle. After a pairing to the right, the next cannot pair to the left."),
      {free_choices});
  add("tops_ignored", Text("위에 붙은 삼각형을 세지 않습니다.", "The tops are never used."),
      {[](const std::string& tops) { return right_answer(std::string(tops.size(), '0')); }});
  add("tops_inverted",
      Text("tops가 0인 경우와 1인 경우가 서로 바뀌었습니다.", "The cases for a top of 0 and of 1 are swapped."),
      {tops_inverted});
  return all;
}

}  // namespace semo::app::mountain::judging
