#include "core/problems/caught.hpp"

#include <new>
#include <system_error>

#include "semo/error.hpp"

namespace semo::app {

// The core checks what it can before the library does, so these are rare, and their details stay English.
Failure failure_of(const std::exception& caught) {
  if (const auto* failure = dynamic_cast<const Failure*>(&caught)) return *failure;
  if (const auto* error = dynamic_cast<const Error*>(&caught)) {
    if (error->kind() == Error::Kind::invalid_argument) {
      return {Fault::bad_input, say("입력이 잘못되었습니다({})", "{}", error->what())};
    }
    if (error->kind() == Error::Kind::over_limit || error->kind() == Error::Kind::cancelled) {
      return {Fault::over_limit, say("한도를 넘었습니다({})", "{}", error->what())};
    }
  }
  if (dynamic_cast<const std::bad_alloc*>(&caught) != nullptr) return {Fault::over_limit, out_of_memory};
  if (dynamic_cast<const std::system_error*>(&caught) != nullptr) {
    return {Fault::environment, say("시스템 오류({})", "{}", caught.what())};
  }
  return {Fault::internal,
          say("내부 오류({}). 입력이 아니라 semo의 문제이니, 입력과 함께 제보해 주세요",
              "internal error ({}); the fault is semo's, so please report it with your input", caught.what())};
}

}  // namespace semo::app
