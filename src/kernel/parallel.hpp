#pragma once

#include <cstddef>
#include <functional>

namespace semo::kernel {

/// Runs body(0) to body(count - 1) on at most `threads` threads, the caller's among them, and on fewer if no more can
/// start. So no body may wait for another. A call from inside a body shares the threads of the outermost call.
/// After an exception no further body starts, and the first exception is passed on.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& body);

}  // namespace semo::kernel
