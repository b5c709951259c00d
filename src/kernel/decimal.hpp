#pragma once

#include <gmpxx.h>

#include <string>

#include "src/kernel/context.hpp"

namespace semo::kernel {

/// The decimal digits of a number that is not negative. A long one is split among the threads.
[[nodiscard]] std::string to_decimal(const mpz_class& number, const Context& context);

}  // namespace semo::kernel
