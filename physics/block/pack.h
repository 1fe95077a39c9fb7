// Lone bodies under the block solver: several in lanes, or one by itself.
#pragma once

#include "physics/block/body.h"
#include "physics/block/kernel.h"

namespace phasmid::block {

class Pack final : public lanes::Pack {
public:
    /// The bodies must have one regime.
    void load(std::span<phasmid::Body* const> bodies, Instructions widest) override;
    void step(std::span<const double> extra_drags) override;
    void release(int lane) override;

private:
    void make_room(int width);

    std::vector<Body*> bodies_;  ///< By lane. Null once released.
    Rack rack_;
    Kernel* kernel_ = nullptr;
    std::array<std::unique_ptr<Kernel>, 4> kernels_;  ///< By `Instructions`.
};

}  // namespace phasmid::block
