#include "base/workers.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

#include "base/file.h"
#include "base/text.h"
#include "base/thread_pool.h"

namespace phasmid {
namespace {

constexpr int most_per_core = 4;

/// From "QUOTA PERIOD", where no limit is written as "max" or -1.
int apply_quota(int cores, const std::string& text) {
    const std::vector<std::string_view> words = split(text, ' ');
    const double quota = parse_real(trim(words.front())).value_or(0);
    const double period = parse_real(trim(words.back())).value_or(0);
    return quota > 0 && period > 0 ? static_cast<int>(std::min<double>(cores, std::ceil(quota / period))) : cores;
}

int count_cores() {
    auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t mask; sched_getaffinity(0, sizeof mask, &mask) == 0) cores = CPU_COUNT(&mask);
#endif
    const auto control = [](const std::string& name) { return read_text("/sys/fs/cgroup/" + name).value_or(""); };
    cores = apply_quota(cores, control("cpu.max"));
    cores = apply_quota(cores, control("cpu/cpu.cfs_quota_us") + " " + control("cpu/cpu.cfs_period_us"));
    return std::max(cores, 1);
}

}  // namespace

int allowed_cores() {
    static const int cores = count_cores();
    return cores;
}

int usable_threads(int wanted) {
    return wanted > 0 ? std::min(wanted, most_per_core * allowed_cores()) : allowed_cores();
}

std::size_t for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                           const std::stop_token& stop) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = 0; !stop.stop_requested() && (index = next++) < count;) work(index);
    };
    if (const int wanted = std::min<std::size_t>(usable_threads(threads), count); wanted > 1) {
        run_on_threads(wanted, most_per_core * allowed_cores(), drain);
    } else {
        drain();
    }
    return std::min(next.load(), count);
}

void with_pulse(const std::function<void()>& pulse, const std::function<void()>& work,
                const std::function<void()>& meanwhile) {
    if (!pulse && !meanwhile) return work();
    std::future<void> done = std::async(launch_policy(), work);
    if (meanwhile) meanwhile();
    while (pulse && done.wait_for(std::chrono::milliseconds{50}) == std::future_status::timeout) pulse();
    done.get();
}

}  // namespace phasmid
