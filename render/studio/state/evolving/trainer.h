// A minute's evolution of the brain of a creature that is to live in a world, and cannot steer.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "render/studio/state/evolving/evolver.h"

namespace phasmid {

/// The drill of steer.toml, under a world's rules of f1 and its present gravity, and in as much water as this place
/// has.
[[nodiscard]] Settings drill_at(const Ecosystem& ecosystem, Vec2 place);

/// Whether it goes where a mind or a temperament would send it.
[[nodiscard]] bool can_steer(const Model& model, const Settings& drill);

class Trainer {
public:
    struct Pupil {
        PoolEntry entry;
        Vec2 place{0};  ///< Where it is to land.
    };

    /// Its body stays as it is. The run is an ordinary one, in the next free folder of `runs`.
    [[nodiscard]] Status start(Pupil pupil, Settings drill, const std::filesystem::path& runs, int threads);

    /// Lets this much real time pass. Gives the pupil once, with its best brain, when the time is up.
    [[nodiscard]] Result<std::optional<Pupil>> update(double seconds);

    /// Its run stays, and nobody lands.
    void cancel();

    [[nodiscard]] bool is_busy() const { return pupil_.has_value(); }
    [[nodiscard]] double seconds_left() const { return std::max(0.0, seconds_left_); }

private:
    Evolver evolver_;
    std::optional<Pupil> pupil_;
    double seconds_left_ = 0;
};

}  // namespace phasmid
