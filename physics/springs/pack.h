// Bodies under Framsticks' laws: several in lanes, or one by itself.
#pragma once

#include "physics/lanes/pack_of.h"
#include "physics/springs/body.h"

namespace phasmid::springs {

/// Either all have water or none, and likewise the open plain.
class Pack final : public lanes::PackOf<Body, Rack, double> {
public:
    /// There is no drag but the engine's own.
    void step(std::span<const double> extra_drags) override;

private:
    void make_room(Rack& rack, int width) const override;
};

}  // namespace phasmid::springs
