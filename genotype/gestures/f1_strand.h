// f1 text as a list of genes that can be cut, copied and moved. Writing it out keeps each input on its source.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "genotype/f1/genes.h"

namespace phasmid::gestures {

struct Bead {
    Gene::Kind kind = Gene::Kind::stick;
    std::string text;
    std::string blanks;    ///< Those that follow it.
    int number = -1;       ///< Among the sticks or the brackets of the text that it was read from; -1 if it is new.
    bool is_copy = false;  ///< Its inputs prefer the other copies.
};

using Beads = std::vector<Bead>;

/// Where sticks grow from one part. A stick that only goes on, with no parentheses, is a fork of one branch.
struct Fork {
    std::size_t begin = 0;  ///< Among the beads.
    std::size_t end = 0;
    std::vector<Beads> branches;  ///< The empty ones too.

    /// With another number of branches, and each at its old angle. Absent if one would have to turn.
    [[nodiscard]] std::optional<Fork> divided(std::size_t count) const;
};

class Strand {
public:
    /// Of valid text. Fails if some of that is ignored, as an edit could wake it.
    [[nodiscard]] static Result<Strand> read(std::string_view text);
    [[nodiscard]] std::string write() const;

    /// Its position in `beads`.
    [[nodiscard]] std::size_t find(Gene::Kind kind, int number) const;
    /// Where the neurons of the stick at this position end.
    [[nodiscard]] std::size_t after_neurons(std::size_t stick) const;

    /// The one at the end of the stick of this number or, for -1, at the first part.
    [[nodiscard]] Fork fork_after(int stick) const;
    /// The one that has the stick first in a branch, and which branch.
    [[nodiscard]] std::pair<Fork, std::size_t> fork_before(int stick) const;
    [[nodiscard]] Strand with(const Fork& fork) const;

    Beads beads;

private:
    [[nodiscard]] Fork fork_from(std::size_t begin) const;

    std::string prefix_;
    int brackets_ = 0;  ///< In the text that it was read from.
};

/// Left for right.
[[nodiscard]] Beads mirror_image(std::span<const Bead> branch);

/// Replaces one modifier, in either case, among those of the stick at this position: by `count` capitals, or small
/// letters if that is negative.
void set_modifier(Beads& beads, std::size_t stick, char letter, int count);

/// The bracket's text without one item and its comma.
[[nodiscard]] std::string without_item(std::string_view bracket, Span item);

}  // namespace phasmid::gestures
