#include "core/problems/sierpinski/judging/parts.hpp"
#include "core/text/words.hpp"

namespace semo::app::sierpinski::judging {
namespace {

// Whether the program names the hole beside the corner that the digit at `place` chose.
using Choice = bool (*)(const std::string& digits, std::size_t place);

bool is_last_of_its_kind(const std::string& digits, std::size_t place) {
  return digits[place] != '4' && digits.rfind(digits[place]) == place;
}

// For a hole it names `siblings`, and also what `choice` says if it `goes_on`.
Mistake modelled(std::string_view name, const Text& advice, Choice choice, std::string_view siblings = "123",
                 bool goes_on = false) {
  return {name, advice, [=](const std::string& input) {
            const std::string digits = digits_in(input);
            const bool is_hole = digits.back() == '4';
            std::vector<std::string> names;
            for (const char sibling : is_hole ? siblings : "") {
              names.push_back("T" + digits.substr(0, digits.size() - 1) + sibling);
            }
            for (std::size_t place = 0; place < digits.size() && (!is_hole || goes_on); ++place) {
              if (choice(digits, place)) names.push_back("T" + digits.substr(0, place) + "4");
            }
            return Prediction{joined(names, "\n")};
          }};
}

}  // namespace

std::vector<Mistake> mistakes() {
  constexpr Text no_hole_case{
      "4로 끝나는 이름을 따로 다루지 않습니다. 가운데 삼각형은 형제 셋에만 기댑니다.",
      "A name that ends in 4 needs a case of its own: a hole leans on its three siblings only."};
  using Digits = const std::string&;
  return {
      modelled("first_occurrence",
               {"숫자마다 처음 나온 자리를 씁니다. 마지막으로 나온 자리를 써야 합니다.",
                "It uses the first place of each digit; the last place is the one that counts."},
               [](Digits digits, std::size_t place) { return digits.find(digits[place]) == place; }),
      modelled("every_level",
               {"모든 단계의 가운데 삼각형을 출력합니다. 같은 숫자가 뒤에 또 나오면 그 단계의 것에는 닿지 않습니다.",
                "It names the hole of every level, but a triangle misses a hole if the same digit comes again later."},
               [](Digits /*digits*/, std::size_t /*place*/) { return true; }),
      modelled("nearest_only",
               {"바로 옆의 가운데 삼각형만 출력합니다. 다른 두 변은 더 큰 삼각형에 기댈 수 있습니다.",
                "It names only the nearest hole; the other two sides may lean on larger ones."},
               [](Digits digits, std::size_t place) { return place + 1 == digits.size(); }),
      modelled("adjacent_repeats_only",
               {"연달아 나온 숫자만 건너뜁니다. 뒤의 어디에서든 또 나오는 숫자는 건너뛰어야 합니다.",
                "It passes over a digit only if the next is the same; it must if the same comes anywhere later."},
               [](Digits digits, std::size_t place) { return digits[place] != digits[place + 1]; }),
      modelled("first_digit_left_out",
               {"첫 번째 숫자를 보지 않아서 T4가 빠집니다. 반복문의 범위를 확인하세요.",
                "The first digit is never looked at, so T4 is missing; look at the bounds of the loop."},
               [](Digits digits, std::size_t place) { return place > 0 && is_last_of_its_kind(digits, place); }),
      modelled("hole_leans_on_itself",
               {"가운데 삼각형의 답에 자기 자신이 들어 있습니다.", "A hole is listed among its own siblings."},
               is_last_of_its_kind, "1234"),
      modelled("hole_as_corner", no_hole_case, is_last_of_its_kind, "", true),
      modelled("hole_as_corner", no_hole_case, is_last_of_its_kind, "4", true),
      modelled("hole_as_corner", no_hole_case, is_last_of_its_kind, "123", true),
  };
}

}  // namespace semo::app::sierpinski::judging
