#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/check/causes/complaint.hpp"
#include "core/check/machine/shared.hpp"
#include "core/check/steps/trials.hpp"

namespace semo::app {

/// A second build of the solution, with its language's sanitizers.
class Sanitizer {
 public:
  /// Where it is sure to be needed it starts to compile now, on a core that the first build leaves idle.
  Sanitizer(Machine& machine, const Submission& submission, const CheckSettings& settings, Jury& jury);

  /// Whether the source is one that can overrun an array without being stopped.
  [[nodiscard]] bool has_unchecked_indices() const { return early_.has_value(); }

  /// The trial of an input. Null if the language has no sanitizer, or if that does not work on this machine.
  /// Every call must give the same reading.
  Task<const Trial*> run(const Reading& reading, const std::string& input);
  /// The first of these inputs on which it complains of that kind of fault, at `line` unless that is 0.
  Task<const Trial*> find(const Reading& reading, const std::vector<std::string>& inputs, Complaint::Kind kind,
                          std::size_t line = 0);
  /// `trial` may be null.
  [[nodiscard]] std::vector<Complaint> complaints_in(const Trial* trial) const;

  /// For a user who asked for them: the first few different faults on these inputs, each with the input.
  Task<std::vector<Remark>> warnings(const Reading& reading, const std::vector<std::string>& inputs);

 private:
  Task<Program> build(Reading reading, std::size_t most_attempts);
  Task<Trials*> trials_of(const Reading& reading);
  Task<const Trial*> first(const Reading& reading, const std::vector<std::string>& inputs, Trials::Wanted wanted);

  Machine& machine_;
  const Submission& submission_;
  const CheckSettings& settings_;
  Jury& jury_;
  std::string early_text_;
  std::optional<Shared<Program>> early_;
  std::unique_ptr<Trials> trials_;
};

}  // namespace semo::app
