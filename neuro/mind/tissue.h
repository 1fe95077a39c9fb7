// The lobes and the chemistry together: all of a mind that its genes describe. It knows nothing of the world.
#pragma once

#include <memory>

#include "neuro/mind/lobe.h"
#include "neuro/mind/names.h"

namespace phasmid::mind {

/// The tissues of organ 1, and the first sites of a lobe's cells.
namespace site {
enum : Byte { somatic = 0, blood = 1, senses = 4, drives = 5 };
enum : Byte { first_emitting_cell = 3, first_register = 13, first_receiving_cell = 19 };
}  // namespace site

/// The loci of the body.
struct BodyLoci {
    std::array<Byte, drive_names.size()> drives{};
    std::array<Byte, 8> blood{};  ///< Free for any use.
    Byte effort = 0;
    Byte asleep = 0;
    Byte crowding = 0;
};

struct Tissue {
    /// With no dendrites and no gene on but those of the lobes.
    Tissue(std::shared_ptr<const MindGenome> genes, Sex own_sex, Rng stream);

    std::shared_ptr<const MindGenome> genome;
    Sex sex;
    Rng rng;
    Tick tick = 0;
    std::vector<Lobe> lobes;
    std::array<Byte, 256> chemicals{};
    BodyLoci body;
    int stage = -1;
    int dreamt = 0;  ///< How many of `instincts`.

    // The genes that are on, in the order in which they came on.
    std::vector<const ReceptorGene*> receptors;
    std::vector<const EmitterGene*> emitters;
    std::vector<const ReactionGene*> reactions;
    std::vector<const StimulusGene*> stimuli;
    std::vector<const InstinctGene*> instincts;
    const HalfLivesGene* half_lives = nullptr;

    void add(int chemical, int amount) {
        if (chemical != 0) add_to(chemicals[chemical], amount);
    }
    [[nodiscard]] bool has_dream() const { return dreamt < std::ssize(instincts); }
};

/// Switches on the genes of each life stage up to this one.
void grow_to(Tissue& tissue, int stage);

/// Emitters, receptors, reactions and decay.
void run_chemistry(Tissue& tissue);

/// Dreams the next instinct, from start to end.
void dream(Tissue& tissue);

}  // namespace phasmid::mind
