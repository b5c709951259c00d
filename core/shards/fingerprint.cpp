// Apart from shard.cpp, since the Python module needs only this.

#include "core/shards/shard.hpp"
#include "src/kernel/hash.hpp"

namespace semo::app {

std::string fingerprint(std::string_view bytes) { return formatted("{:016x}", kernel::fnv1a(bytes)); }

}  // namespace semo::app
