// Lone bodies that take their steps together, each in a lane of the processor's vectors.
#pragma once

#include <span>

#include "base/instructions.h"
#include "physics/body.h"

namespace phasmid::lanes {

/// The most that any pack holds.
inline constexpr int most_bodies = 16;

/// Each engine has its own kind. It keeps its memory from one load to the next.
class Pack {
public:
    virtual ~Pack() = default;

    /// It must be empty, and the bodies its engine's. They move in, but can be read and told things as before.
    virtual void load(std::span<Body* const> bodies, Instructions widest) = 0;
    /// As `World::step`, with each lane's drag.
    virtual void step(std::span<const double> extra_drags) = 0;
    /// The body moves out again, as it stands.
    virtual void release(int lane) = 0;
};

}  // namespace phasmid::lanes
