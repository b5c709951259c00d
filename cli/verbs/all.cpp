#include "cli/verb.hpp"

namespace semo::app {

Verb solve_verb();
Verb check_verb();
Verb gen_verb();
Verb init_verb();
Verb verify_verb();
Verb explain_verb();
Verb list_verb();
Verb draw_verb();
Verb merge_verb();

const std::vector<Verb>& all_verbs() {
  static const std::vector<Verb> verbs{
      solve_verb(),   check_verb(), gen_verb(),  init_verb(),  verify_verb(),
      explain_verb(), list_verb(),  draw_verb(), merge_verb(),
  };
  return verbs;
}

}  // namespace semo::app
