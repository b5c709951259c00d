#pragma once

#include <exception>

#include "core/text/failure.hpp"

namespace semo::app {

inline constexpr Text out_of_memory{"메모리가 모자랍니다. 입력을 줄이거나, 메모리가 더 많은 곳에서 실행하세요",
                                    "out of memory; give a smaller instance, or run where there is more"};

/// Whatever the core or the library threw, as the Failure that a front should show.
[[nodiscard]] Failure failure_of(const std::exception& caught);

}  // namespace semo::app
