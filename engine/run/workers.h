#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace phasmid {

/// The cores that this process may use, going by its affinity mask and any CPU quota of its container or job.
[[nodiscard]] int allowed_cores();

/// Calls `work` with each index below `count`, on `threads` threads (0: all allowed cores). After a stop request no
/// more are begun. Returns how many were done; they are always the first ones.
std::size_t for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                           const std::stop_token& stop = {});

}  // namespace phasmid
