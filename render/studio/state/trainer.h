// A minute's evolution of the brain of a creature that is to live in a world, and cannot steer.
#pragma once

#include "genotype/pool/gene_pool.h"
#include "neuro/outlook.h"
#include "render/studio/state/evolver.h"

namespace phasmid {

/// Whether it goes where a mind or a temperament would send it, in the drill of steer.toml.
[[nodiscard]] bool can_steer(const Model& model, const F1Rules& rules);

class Trainer {
public:
    struct Pupil {
        PoolEntry entry;
        Vec2 place{0};  ///< Where it is to land.
    };

    /// Its body stays as it is. The run is an ordinary one, in the next free folder of `runs`.
    [[nodiscard]] Status start(Pupil pupil, const F1Rules& rules, const std::filesystem::path& runs, int threads);

    /// Lets this much real time pass. Gives the pupil once, with its best brain, when the time is up.
    [[nodiscard]] Result<std::optional<Pupil>> update(double seconds);

    [[nodiscard]] bool is_busy() const { return pupil_.has_value(); }
    [[nodiscard]] double seconds_left() const { return std::max(0.0, seconds_left_); }

private:
    Evolver evolver_;
    std::optional<Pupil> pupil_;
    double seconds_left_ = 0;
};

}  // namespace phasmid
