#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace phasmid {

/// The cores that this process may use, going by its affinity mask and any CPU quota of its container or job.
[[nodiscard]] int allowed_cores();

/// For 0, all allowed cores. More than a few for each core would only cost memory, so no more are given.
[[nodiscard]] int usable_threads(int wanted);

/// Calls `work` with each index below `count`, on `usable_threads(threads)`, or as many as the system grants. After a
/// stop request no more are begun. Returns how many were done; they are always the first ones.
std::size_t for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                           const std::stop_token& stop = {});

/// Calls `work`. With either of the others, that is on another thread, while this one calls `meanwhile` once, and then
/// `pulse` many times a second.
void with_pulse(const std::function<void()>& pulse, const std::function<void()>& work,
                const std::function<void()>& meanwhile = {});

}  // namespace phasmid
