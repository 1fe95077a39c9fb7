// The processor's vector instructions, chosen as the program runs. No result depends on the choice.
#pragma once

#include <string_view>
#include <type_traits>

#include "base/diagnostic.h"

namespace phasmid {

/// From narrow to wide. Every processor has the first two.
enum class Instructions { scalar, baseline, avx2, avx512 };

[[nodiscard]] std::string_view name_of(Instructions instructions);

/// The widest that this processor has, or those that the variable PHASMID_INSTRUCTIONS names if they are narrower.
[[nodiscard]] Instructions best_instructions();
/// Fails if that variable names none. `best_instructions` then ignores it.
[[nodiscard]] Status check_instructions();

/// How many numbers of this type they work on at once.
template <class Number>
[[nodiscard]] constexpr int width_of(Instructions instructions) {
    return instructions == Instructions::scalar ? 1 : (8 << static_cast<int>(instructions)) / sizeof(Number);
}

/// The narrowest that hold this many numbers, but none wider than `widest`.
template <class Number>
[[nodiscard]] constexpr Instructions instructions_for(int count, Instructions widest) {
    Instructions found = Instructions::scalar;
    while (found < widest && width_of<Number>(found) < count) found = Instructions{static_cast<int>(found) + 1};
    return found;
}

/// Calls `work` with the instructions as a constant, which picks the copy of a kernel that was compiled for them.
/// Each file called kernel.cpp is compiled once for each set, whose name is then PHASMID_KERNEL.
template <class Work>
decltype(auto) with_constant(Instructions instructions, const Work& work) {
    using enum Instructions;
#ifdef __x86_64__
    if (instructions == avx512) return work(std::integral_constant<Instructions, avx512>{});
    if (instructions == avx2) return work(std::integral_constant<Instructions, avx2>{});
#endif
    if (instructions == scalar) return work(std::integral_constant<Instructions, scalar>{});
    return work(std::integral_constant<Instructions, baseline>{});
}

}  // namespace phasmid
