#include "base/workers.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

namespace phasmid::test {
namespace {

/// Each who attends waits for the others, so it is held only if all have a thread at once.
class Meeting {
public:
    explicit Meeting(int size) : size_(size) {}

    void attend() {
        ++present_;
        while (present_ < size_ && !is_late_) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
            if (std::chrono::steady_clock::now() > deadline_) is_late_ = true;
        }
    }

    [[nodiscard]] bool was_held() const { return present_ == size_ && !is_late_; }

private:
    int size_;
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds{20};
    std::atomic<int> present_ = 0;
    std::atomic<bool> is_late_ = false;
};

bool works_at_once(int threads) {
    Meeting meeting{threads};
    for_each_index(threads, threads, [&](std::size_t) { meeting.attend(); });
    return meeting.was_held();
}

TEST(Workers, AreAsManyAsAskedForEvenIfThereAreFewerCores) {
    EXPECT_TRUE(works_at_once(4 * allowed_cores()));
}

TEST(Workers, CanEachHaveWorkersOfTheirOwn) {
    Meeting meeting{4};
    for_each_index(2, 2, [&](std::size_t) { for_each_index(2, 2, [&](std::size_t) { meeting.attend(); }); });
    EXPECT_TRUE(meeting.was_held());
}

TEST(Workers, DoEachOfTheFirstIndicesOnceUntilAStop) {
    const std::stop_source stop;
    std::vector<int> calls(1000);
    const auto work = [&](std::size_t i) {
        ++calls[i];
        if (i >= 100) stop.request_stop();
    };
    const std::size_t done = for_each_index(calls.size(), 3, work, stop.get_token());
    EXPECT_GT(done, 100U);
    ASSERT_LE(done, 103U);
    std::vector<int> expected(calls.size());
    std::fill_n(expected.begin(), done, 1);
    EXPECT_EQ(calls, expected);
}

TEST(Workers, GoOnOnBothSidesOfAFork) {
    ASSERT_TRUE(works_at_once(3));
    const pid_t child = fork();
    const bool goes_on = works_at_once(3);
    if (child == 0) _exit(goes_on ? 0 : 1);
    EXPECT_TRUE(goes_on);
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace phasmid::test
