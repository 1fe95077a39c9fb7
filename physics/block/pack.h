// Lone bodies under the block solver: several in lanes, or one by itself.
#pragma once

#include "physics/block/body.h"
#include "physics/block/kernel.h"
#include "physics/lanes/pack_of.h"

namespace phasmid::block {

/// The bodies must have one regime.
class Pack final : public lanes::PackOf<Body, Rack, float> {
public:
    void step(std::span<const double> extra_drags) override;

    /// For a caller that takes the kernel through the step itself.
    [[nodiscard]] Kernel& kernel();
    using PackOf::rack;

private:
    void make_room(Rack& rack, int width) const override;

    std::array<std::unique_ptr<Kernel>, 4> kernels_;  ///< By `Instructions`.
};

}  // namespace phasmid::block
