// The language of cells and dendrites: codes run from left to right on one accumulator, with no precedence.
#pragma once

#include <string_view>

#include "base/random.h"
#include "neuro/mind/genes.h"

namespace phasmid::mind {

/// The codes of Creatures 2, and `nothing`. Those between `end` and `if_true` are operands.
namespace op {
enum : Byte {
    end,
    zero,
    one,
    sixty_four,
    full,
    chem0,
    chem1,
    chem2,
    chem3,
    state,
    output,
    threshold,
    type0,
    type1,
    anded0,
    anded1,
    input,
    conduct,
    suscept,
    stw,
    ltw,
    strength,
    thirty_two,
    half,
    constant,
    chem4,
    chem5,
    leak_in,
    leak_out,
    source_leak_in,
    if_true,
    plus,
    minus,
    times,
    increment,
    decrement,
    if_false,
    multiply,
    average,
    towards,
    random,
    nothing,
    count
};
}

inline constexpr auto op_names = std::to_array<std::string_view>(
    {"end",    "0",         "1",     "64",    "255",      "chem0",  "chem1", "chem2",    "chem3",    "state",
     "output", "threshold", "type0", "type1", "anded0",   "anded1", "input", "conduct",  "suscept",  "stw",
     "ltw",    "strength",  "32",    "128",   "constant", "chem4",  "chem5", "leak_in",  "leak_out", "source_leak_in",
     "true",   "plus",      "minus", "times", "incr",     "decr",   "false", "multiply", "average",  "towards",
     "random", "nothing"});
static_assert(op_names.size() == op::count);

/// The value of an operand that is left open, and of a rule that depends on one.
inline constexpr int open_value = -1;

/// By code. An operator's is 0.
using Operands = std::array<std::int16_t, op::count>;

inline constexpr Operands constant_operands = [] {
    Operands operands{};
    operands[op::one] = 1;
    operands[op::thirty_two] = 32;
    operands[op::sixty_four] = 64;
    operands[op::half] = 128;
    operands[op::full] = 255;
    return operands;
}();

/// Every code must be below `op::count`. Without `rng`, a random result is left open.
[[nodiscard]] int run_rule(const CellRule& rule, const Operands& operands, Rng* rng);

}  // namespace phasmid::mind
