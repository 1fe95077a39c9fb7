#include "physics/convoy.h"

#include "physics/lone_engine.h"

namespace phasmid {

Convoy::Convoy(Instructions widest) : widest_(widest) {}

Convoy::~Convoy() = default;

Convoy::Kind Convoy::kind_of(const World& world) {
    const Engine& engine = *world.engine_;
    const PhysicsSettings& physics = engine.physics();
    return {physics.solver,
            physics.substeps,
            physics.block_iterations,
            physics.muscles_overshoot,
            engine.settings().water_level.has_value(),
            engine.terrain.is_open_plain()};
}

int Convoy::capacity(const Kind& kind) const {
    return kind.solver == Solver::springs ? width_of<double>(widest_) : width_of<float>(widest_);
}

void Convoy::load(std::span<World* const> worlds) {
    const Solver solver = kind_of(*worlds.front()).solver;
    std::unique_ptr<lanes::Pack>& pack = packs_[solver];
    if (!pack) pack = make_pack(solver);
    pack_ = pack.get();

    std::array<Body*, lanes::most_bodies> bodies{};
    for (std::size_t lane = 0; lane < worlds.size(); ++lane)
        bodies[lane] = static_cast<LoneEngine&>(*worlds[lane]->engine_).bodies.front().get();
    pack_->load(std::span{bodies}.first(worlds.size()), widest_);
}

void Convoy::step(std::span<const double> extra_drags) {
    pack_->step(extra_drags);
}

void Convoy::release(int lane) {
    pack_->release(lane);
}

}  // namespace phasmid
