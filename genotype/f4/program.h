// f4 text as a program for cells.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "neuro/node_class.h"

namespace phasmid {

/// The most that one `#` may ask for, and the most genes that repeats may add to the work of all cells together.
inline constexpr int max_f4_repeats = 100'000;

/// Each is followed by the next in the list, except that `divide` and `repeat` have a second way on, and `end` none.
struct Instruction {
    enum class Kind { modifier, slot, stick, neuron, muscle, input, parameter, divide, repeat, end };

    Kind kind = Kind::end;
    Span span;
    char letter = 0;                  ///< The modifier, the muscle's class, or the parameter's sign: ! = /
    const NodeClass* type = nullptr;  ///< Of a neuron, or of the new receptor that an input reads.
    int number = 0;                   ///< The repeats, how many neurons away an input is, or ±1 for a parameter.
    double weight = 0;
    std::size_t second = 0;  ///< Where the second sequence starts.
    Parameters choices{};    ///< The parameters of `type`, if it `has_choices`.
};

/// Reads from the offset `start` on. Every sequence of the result ends.
[[nodiscard]] Result<std::vector<Instruction>> read_f4_program(std::string_view text, std::size_t start,
                                                               std::vector<Diagnostic>& warnings);

/// The genes as text, with no prefix. It goes by their order alone, not by `second`.
[[nodiscard]] std::string write_f4_program(std::span<const Instruction> program);

}  // namespace phasmid
