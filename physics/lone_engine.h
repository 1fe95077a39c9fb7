// Bodies that feel the ground, the fence and the water, but not each other. They need no Bullet, and can go in lanes.
#pragma once

#include <memory>

#include "physics/engine.h"
#include "physics/lanes/pack.h"

namespace phasmid {

/// For `block` or `springs`.
[[nodiscard]] std::unique_ptr<lanes::Pack> make_pack(Solver solver);

class LoneEngine final : public Engine {
public:
    using Engine::Engine;

    Body& add(const Model& model, const BodyLayout& layout, const Birthplace& place) override;
    /// One body after another, with no vectors.
    void step(double extra_drag) override;

    std::vector<std::unique_ptr<Body>> bodies;

private:
    std::unique_ptr<lanes::Pack> pack_;
};

}  // namespace phasmid
