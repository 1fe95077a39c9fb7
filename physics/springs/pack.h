// Bodies under Framsticks' laws: several in lanes, or one by itself.
#pragma once

#include "physics/springs/body.h"

namespace phasmid::springs {

class Pack final : public lanes::Pack {
public:
    /// Either all have water or none, and likewise the open plain.
    void load(std::span<phasmid::Body* const> bodies, Instructions widest) override;
    /// There is no drag but the engine's own.
    void step(std::span<const double> extra_drags) override;
    void release(int lane) override;

private:
    std::vector<Body*> bodies_;  ///< By lane. Null once released.
    Rack rack_;
    Instructions instructions_ = Instructions::scalar;
};

}  // namespace phasmid::springs
