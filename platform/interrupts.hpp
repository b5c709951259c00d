#pragma once

namespace semo::app {

/// While one exists, Ctrl-C and its kin only raise a flag, so that the stack can unwind and clean up. Its destructor
/// then ends the program by that signal. Only one may exist at a time.
class OrderlyInterrupts {
 public:
  OrderlyInterrupts();
  OrderlyInterrupts(const OrderlyInterrupts&) = delete;
  OrderlyInterrupts& operator=(const OrderlyInterrupts&) = delete;
  ~OrderlyInterrupts();
};

[[nodiscard]] bool is_interrupted();
/// Throws a Failure if the flag is up.
void stop_if_interrupted();

}  // namespace semo::app
