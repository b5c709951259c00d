#include "core/problems/sierpinski/limits.hpp"
#include "core/problems/sierpinski/showing/exhibit.hpp"
#include "core/problems/sierpinski/showing/picture.hpp"
#include "core/problems/sierpinski/showing/working.hpp"
#include "core/problems/sierpinski/showing/zoom.hpp"
#include "core/text/words.hpp"
#include "core/view/sheet.hpp"
#include "embedded/core/problems/sierpinski/showing/page.js.hpp"
#include "embedded/core/problems/sierpinski/showing/read.js.hpp"
#include "semo/sierpinski.hpp"
#include "src/kernel/gmp_words.hpp"

namespace semo::app::sierpinski {
namespace {

using Kind = Block::Kind;

Facts general_facts() {
  const mpz_class triangles = kernel::power_of(3, longest_name - 1);
  return {{"most_digits", std::to_string(longest_name - 1)},
          {"most_triangles", triangles.get_str()},
          {"of_t23", joined(semo::sierpinski::leans_on("T23"))},
          {"of_t4", joined(semo::sierpinski::leans_on("T4"))}};
}

void add_question(Document& document, const Scene& names, const Scene& scene) {
  document.section(heading::question);
  document.add(
      Kind::paragraph,
      "삼각형 T에서 세 변의 중점을 이으면 작은 삼각형 네 개가 생깁니다. 위는 `T1`, 왼쪽 아래는 `T2`, 오른쪽 아래는 "
      "`T3`이고, 가운데 `T4`는 구멍입니다. 구멍이 아닌 삼각형은 같은 방법으로 계속 나누면서 이름 뒤에 숫자를 붙입니다.",
      "Joining the midpoints of a triangle T makes four: `T1` at the top, `T2` at the lower left, `T3` at the "
      "lower right, and the hole `T4` in the middle. All but holes are split again in the same way, and each "
      "split adds a digit to the name.");
  document.add(Kind::figure, names);
  document.add(Kind::paragraph,
               "삼각형 A의 한 변 전체가 B의 변 위에 놓여 있고 B가 A를 포함하지 않으면, A가 B에 기댄다고 합니다. "
               "`{name}` 삼각형이 기대는 삼각형을 모두 구합니다.",
               "A leans on B if a whole side of A lies on a side of B, and B does not contain A. Which triangles does "
               "`{name}` lean on?");
  document.add(Kind::instance, scene);
  document.section(heading::hints);
  document.add(
      Kind::hint,
      "삼각형의 변은 세 개뿐입니다. 변마다 건너편에 무엇이 있는지 따로 생각해 보세요. 구멍과 구멍이 아닌 삼각형은 "
      "어떻게 다른가요?",
      "A triangle has just three sides. Ask of each what lies across it. How does a hole differ from the rest?");
  document.add(Kind::hint,
               "`T`에서 `T1`로 들어갈 때 세 변 중 새로 생기는 변은 어느 것인가요? 나머지 두 변은 어디에 놓이나요?",
               "Going from `T` into `T1`, which of the three sides is new? Where do the other two lie?");
  document.add(
      Kind::hint,
      "숫자 하나를 읽을 때마다 기대는 곳이 바뀌는 변은 하나뿐입니다. 1, 2, 3이 각각 마지막으로 나온 자리를 살펴보세요.",
      "Each digit changes what just one side leans on. Look at where each of 1, 2 and 3 occurs last.");
}

void add_method(Document& document, const Scene& scene) {
  document.section(heading::idea);
  document.add(
      Kind::paragraph,
      "이름을 앞에서부터 읽으며 한 단계씩 안으로 들어갑니다. 꼭짓점 쪽 삼각형으로 들어가면 그 꼭짓점의 맞은편 변만 "
      "새로 생기고, 이 변은 가운데 구멍에 닿습니다. 나머지 두 변은 원래 변의 일부이므로 기대던 곳에 그대로 기댑니다.",
      "Read the name from the left, going one level in with each digit. In a corner triangle only the side "
      "opposite that corner is new, and it lies on the hole in the middle. The other two are parts of the old "
      "sides, and lean on what those leaned on.");
  document.add(
      Kind::paragraph, "구멍은 더 간단합니다. 함께 생긴 세 삼각형과 한 변씩 맞대고 있으므로 그 셋이 답입니다.",
      "A hole is simpler: it shares a side with each of the three triangles made with it, and they are the answer.");
  document.section(heading::states);
  document.add(
      Kind::paragraph,
      "`last[d]`는 지금까지 읽은 숫자 가운데 d가 마지막으로 나온 자리입니다. 이 값이 변 하나가 기대는 구멍을 알려 "
      "줍니다. 숫자 1은 밑변을, 2는 오른쪽 변을, 3은 왼쪽 변을 맡습니다.",
      "`last[d]` is the last place, so far, at which the digit d occurred. It tells which hole one side leans on: "
      "the base for 1, the right side for 2, and the left side for 3.");
  document.add(
      Kind::formula,
      "i번째 숫자가 d이면:  last[d] = i  (나머지 둘은 그대로)\n답 = last[d] 자리를 4로 바꾸고 뒤를 버린 이름들\n"
      "4로 끝나는 이름의 답 = 그 4를 1, 2, 3으로 바꾼 이름들",
      "place i holds d:  last[d] = i  (the other two stay)\nanswer = the name up to each last[d], with a 4 there\n"
      "answer for a hole = its 4 changed to 1, 2 and 3");
  document.section(heading::working);
  document.add(Kind::paragraph,
               "숫자를 하나 읽을 때마다 한 열씩 채웁니다. 아직 나오지 않은 숫자는 줄표(`-`)로 적습니다.",
               "Each digit fills one column. A dash means that the digit has not occurred.");
  document.add(Kind::working, scene);
  document.section(heading::answer);
  document.add(Kind::answer, "답은 {answer}입니다.", "The answer is {answer}.");
}

void add_advice(Document& document) {
  document.section(heading::cost);
  document.add(
      Kind::paragraph,
      "이름을 한 번만 읽으므로 숫자가 n개일 때 시간 복잡도는 O(n)이고, 이 입력에서는 {digits}단계입니다. 이름 말고는 "
      "자리 세 개만 기억하면 됩니다.",
      "The name is read once, so n digits take O(n) time; here n = {digits}. Besides the name, three places are "
      "all there is to remember.");
  document.section(heading::mistakes);
  document.add(
      Kind::item, "숫자가 처음 나온 자리를 쓰는 실수. 같은 숫자가 또 나오면 그 변은 앞의 구멍에서 떨어집니다.",
      "Using the first place of each digit. When the digit comes again, that side moves off the earlier hole.");
  document.add(Kind::remark, "이 입력이 반례입니다. 이렇게 풀면 결과가 {by_first}인데, 정답은 {answer}입니다.",
               "This input is a counterexample: that gives {by_first}; the answer is {answer}.");
  document.add(Kind::item, "지나온 단계의 구멍을 모두 출력하는 실수. 변이 세 개이므로 답은 많아야 세 개입니다.",
               "Printing the hole of every level. With three sides, there are at most three answers.");
  document.add(Kind::remark, "이 입력이 반례입니다. 이렇게 풀면 삼각형을 {every_level}개나 출력합니다.",
               "This input is a counterexample: that prints {every_level} triangles.");
  document.add(
      Kind::item,
      "기대는 관계가 양방향이라고 생각하는 실수. `T23`은 {of_t23}에 기대지만, `T4`는 {of_t4}에만 기댑니다. "
      "4로 끝나는 이름은 따로 처리하세요.",
      "Taking leaning to be mutual. `T23` leans on {of_t23}, but `T4` only on {of_t4}. Treat a name that ends in 4 "
      "apart.");
  document.add(Kind::remark, "이 입력 `{hole}`도 구멍입니다.", "This input, `{hole}`, is such a hole.");
  document.add(Kind::item,
               "삼각형을 모두 만들어 좌표로 비교하는 실수. 숫자가 {most_digits}개이면 가장 작은 삼각형만 "
               "{most_triangles}개입니다.",
               "Building every triangle to compare coordinates. At {most_digits} digits, the smallest alone number "
               "{most_triangles}.");
}

// Why read.js refuses what was typed.
constexpr std::array<Phrase, 2> name_refusals{
    {{"inner_hole", {"4는 구멍이라 맨 끝에만 올 수 있습니다.", "a hole is not split, so a 4 can only end a name."}},
     {"form", {"T312처럼 T 뒤에 1~4의 숫자를 붙여 쓰세요.", "write a T and digits from 1 to 4, as in T312."}}}};

Script script_for(const std::string& name) {
  Script script{
      {embedded::core_problems_sierpinski_showing_read_js, embedded::core_problems_sierpinski_showing_page_js},
      {{Text("이름", "Name"), name, most_digits_in_full}},
      working_phrases()};
  script.phrases.insert(script.phrases.end(), name_refusals.begin(), name_refusals.end());
  script.phrases.push_back(level_up);
  if (name.size() - 1 <= most_digits_in_full) {
    script.how_to_edit =
        say("입력을 바꿔 보세요. T 뒤에 1~4의 숫자를 {}개까지 쓸 수 있고, 4는 맨 끝에만 옵니다.",
            "Change the input: a T and up to {} digits from 1 to 4, with a 4 only at the end.", most_digits_in_full);
  }
  return script;
}

}  // namespace

Document SierpinskiExhibit::explain(const View& view) {
  Document document{.title = Text("시에르핀스키 삼각형 풀이", "Leaning in the Sierpinski gasket"),
                    .answer = "",
                    .facts = general_facts()};
  document.how_to_click = Text("그림에서 삼각형을 눌러 고르세요. 주어진 삼각형의 안쪽을 누르면 한 단계 더 들어갑니다.",
                               "Click a triangle to choose it. A click inside the given one goes a level deeper.");
  add_working(document, name_);
  // The question's picture must not give the answer away.
  const Scene solved = picture(name_, supports_, view, digits_at_each_end(name_));
  add_question(document, naming_picture(view), picture(name_, {}, view, digits_at_each_end(name_)));
  add_method(document, solved);

  constexpr std::size_t most_digits_paged = 60;
  if (view.is_terminal()) {
    document.add(Kind::figure, solved);
  } else if (name_.size() - 1 <= most_digits_paged) {
    add_solutions(document, *this, view, 1,
                  Text("기대는 삼각형을 작은 것부터 하나씩 살펴봅시다.",
                       "Here is each triangle that it leans on, the smallest first."));
    document.script = script_for(name_);
  }
  add_advice(document);
  return document;
}

}  // namespace semo::app::sierpinski
