// The threads that work is spread over. They are started once, and kept. oneTBB stays behind this header.
#pragma once

#include <functional>
#include <future>

namespace phasmid {

/// Calls `work` `count` times, on this thread and on up to `count - 1` of the pool's, and waits for all. Calls may
/// nest. The pool's threads block the signals that the first caller did. It grows to no more than the first call's
/// `limit`.
void run_on_threads(int count, int limit, const std::function<void()>& work);

/// For `std::async`: on a thread of its own or, in a browser, which has none, when the result is asked for.
[[nodiscard]] std::launch launch_policy();

}  // namespace phasmid
