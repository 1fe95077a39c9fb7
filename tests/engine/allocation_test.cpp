#include <cstdlib>

#include "tests/support/solvers.h"

namespace {

int& allocations() {
    thread_local int count = 0;
    return count;
}

}  // namespace

// These replace the global allocator for the whole test program; the array forms call them.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace phasmid::test {
namespace {

class Allocation : public BothSolvers {};

TEST_P(Allocation, NoneInAStep) {
    const int at_start = allocations();
    Trial trial =
        settled(std::string{quadruped}.insert(4, "[Delay,t:9][Rnd][S]"), {"food.count=3", "world.water_level=0.2"});
    advance(trial, 1);
    const int warmed_up = allocations();
    advance(trial, 10);
    EXPECT_GT(warmed_up, at_start);
    EXPECT_EQ(allocations(), warmed_up);
}

WITH_BOTH_SOLVERS(Allocation);

}  // namespace
}  // namespace phasmid::test
