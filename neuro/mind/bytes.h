// A mind's arithmetic. Every quantity is a whole number from 0 to 255: learning depends on values that reach exactly 0.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace phasmid {

using Byte = std::uint8_t;

namespace mind {

/// Counts a mind's own ticks, dreamt ones included.
using Tick = std::uint32_t;

[[nodiscard]] constexpr Byte saturated(int value) {
    return static_cast<Byte>(std::clamp(value, 0, 255));
}

/// `share` of `whole`, rounded down. What is not a number gives 0.
[[nodiscard]] constexpr Byte byte_of(double share, int whole = 255) {
    return share > 0 ? static_cast<Byte>(std::min(share * whole, 255.0)) : 0;
}

constexpr void add_to(Byte& value, int amount) {
    value = saturated(value + amount);
}

/// The product of two bytes, with 256 for one.
[[nodiscard]] constexpr int scaled(int a, int b) {
    return (a * b) >> 8;
}

/// An interval of 0 is never due.
[[nodiscard]] constexpr bool is_due(Byte interval, Tick tick) {
    return interval != 0 && tick % interval == 0;
}

/// What a rate byte does on one tick. Each 8 more double the half-life, which is 27 ticks at 56.
class Decay {
public:
    constexpr Decay(Byte rate, Tick tick) {
        constexpr auto kept = std::to_array({0, 12965, 29149, 43707, 53520, 59224, 62300, 63897});
        const int row = rate / 8;
        const Tick last = row <= 7 ? 0 : (Tick{1} << (row - 7)) - 1;
        if ((tick & last) == last) kept_ = row == 31 ? 65535 : kept[std::min(row, 7)];
    }

    [[nodiscard]] constexpr Byte of(int value) const { return static_cast<Byte>((value * kept_) >> 16); }

    [[nodiscard]] constexpr Byte towards(int goal, int value) const {
        return static_cast<Byte>(value >= goal ? goal + of(value - goal) : goal - of(goal - value));
    }

private:
    int kept_ = 65536;
};

}  // namespace mind
}  // namespace phasmid
