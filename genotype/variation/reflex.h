// A whole reflex in one mutation: a receptor or a pair of them, a node that weighs or compares them, and its effect on
// strokes and postures. No piece of that pays until all are there. Its signs and gains are random, and left to evolve.
#pragma once

#include <optional>

#include "genotype/variation/genome.h"

namespace phasmid {

/// What a reflex has whatever the encoding.
struct Reflex {
    enum class Kind {
        steering,    ///< One receptor, whose reading has a sign, acts on many muscles.
        comparison,  ///< The difference between two does.
        feedback,    ///< One on a stick acts on that stick's muscles.
        gate,        ///< An urgency lets every stroke through, or stops it.
    };

    Kind kind = Kind::steering;
    const NodeClass* type = nullptr;
    Parameters parameters{};  ///< For a body that faces along x. Of a pair, the left one's.
    double gain = 1;
};

/// Absent if mutation may add no receptor, or not the classes that join one to the muscles.
[[nodiscard]] std::optional<Reflex> draw_reflex(Dice& dice);

[[nodiscard]] bool aims_elsewhere(const NodeClass* type, const Parameters& parameters, const Reflex& reflex);

/// A body that steers by one thing already has the strokes to steer by another. So where receptors of the reflex's
/// class, its `kin`, aim `elsewhere`, it mostly becomes a copy of one, with its own aim, which feeds the same nodes.
[[nodiscard]] bool takes_second_aim(std::size_t elsewhere, std::size_t kin, Dice& dice);

/// How far a reflex leans one stick, in degrees, and by what share it changes one stroke.
[[nodiscard]] double draw_lean(Dice& dice);
[[nodiscard]] double draw_stroke_share(Dice& dice);

/// To f1 and f0. Sometimes it lets a reflex that is there act on another muscle.
bool add_reflex(Genome& genome, Dice& dice);

}  // namespace phasmid
