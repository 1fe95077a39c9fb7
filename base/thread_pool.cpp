#include "base/thread_pool.h"

#include <algorithm>
#include <cstddef>
#include <latch>
#include <mutex>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <pthread.h>

namespace phasmid {
namespace {

/// As for a main thread. oneTBB's own default is half of that.
constexpr std::size_t stack_bytes = std::size_t{8} << 20U;

/// The child of a fork has none of its parent's threads, so they are ended first, and each side starts new ones.
/// That cannot be done while they work; the child then does all on its calling thread.
void end_pool_threads() {
    tbb::task_scheduler_handle scheduler{tbb::attach{}};
    tbb::finalize(scheduler, std::nothrow);
}

/// oneTBB aborts if the system refuses it a thread, as under `ulimit -u`. So they are tried first, and if they run out,
/// half are left for other uses. The calling thread counts as one.
int count_granted_threads(int wanted) {
    std::latch counted{1};
    std::vector<std::jthread> others;
    int granted = wanted;
    try {
        while (std::ssize(others) + 1 < wanted) others.emplace_back([&] { counted.wait(); });
    } catch (const std::system_error&) {
        granted = static_cast<int>(others.size()) / 2 + 1;
    }
    counted.count_down();
    return granted;
}

class PoolSetup {
public:
    explicit PoolSetup(int wanted) : size_(count_granted_threads(wanted)) {
        pthread_atfork(end_pool_threads, nullptr, nullptr);
    }

    [[nodiscard]] int size() const { return size_; }

private:
    int size_;
    /// Without it there would be no more threads than cores.
    tbb::global_control threads_{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(size_)};
    tbb::global_control stacks_{tbb::global_control::thread_stack_size, stack_bytes};
};

}  // namespace

std::launch launch_policy() {
    return std::launch::async;
}

void run_on_threads(int count, int limit, const std::function<void()>& work) {
    static const PoolSetup setup{limit};
    // The thread sanitizer cannot follow oneTBB's handovers of work, but it follows a lock.
    std::mutex handover;
    const auto hand_over = [&] { const std::scoped_lock lock{handover}; };
    const auto call = [&] {
        hand_over();
        work();
        hand_over();
    };
    hand_over();
    tbb::task_arena{std::min(count, setup.size())}.execute([&] {
        tbb::task_group group;
        for (int i = 1; i < count; ++i) group.run(call);
        group.run_and_wait(call);
    });
    hand_over();
}

}  // namespace phasmid
