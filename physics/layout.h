// How a model's sticks are welded into rigid links.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "genotype/model.h"

namespace phasmid {

enum class Axis { bend, rotate };

struct MuscleGenes {
    double power = 0;
    double range = 1;
};

struct BodyLayout {
    /// 1 kg at the place of a part. Each stick has one at either end.
    struct Mass {
        int part = 0;
        int link = 0;
    };
    /// A joint that muscles can move, and so a boundary between two links.
    struct Hinge {
        int joint = 0;
        std::array<std::optional<MuscleGenes>, 2> muscles;  ///< By `Axis`. An axis with none is locked.
    };

    int links = 0;
    std::vector<int> link_of_part;  ///< A stick belongs to the link of its second part.
    std::vector<Mass> masses;
    std::vector<Hinge> hinges;
};

/// Parts are welded across every joint that has no muscle. A muscle whose parts thereby end up in one link, as
/// can happen in a loop, has no hinge.
[[nodiscard]] BodyLayout lay_out(const Model& model);

}  // namespace phasmid
