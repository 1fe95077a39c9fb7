#include "physics/lone_engine.h"

#include "physics/block/pack.h"
#include "physics/springs/pack.h"

namespace phasmid {

std::unique_ptr<lanes::Pack> make_pack(Solver solver) {
    if (solver == Solver::springs) return std::make_unique<springs::Pack>();
    return std::make_unique<block::Pack>();
}

Body& LoneEngine::add(const Model& model, const BodyLayout& layout, const Birthplace& place) {
    if (physics().solver == Solver::springs) {
        const std::vector<Part> placed = place_as_framsticks(model.parts, place, settings(), terrain);
        return *bodies.emplace_back(std::make_unique<springs::Body>(model, placed, settings(), terrain));
    }
    const std::vector<Part> placed = place_for_birth(model.parts, place, settings(), terrain);
    return *bodies.emplace_back(std::make_unique<block::Body>(block::plan_of(model, layout, placed, settings()),
                                                              settings(), physics(), &terrain));
}

void LoneEngine::step(double extra_drag) {
    if (!pack_) pack_ = make_pack(physics().solver);
    for (const std::unique_ptr<Body>& body : bodies) {
        pack_->load(std::array{body.get()}, Instructions::scalar);
        pack_->step({&extra_drag, 1});
        pack_->release(0);
    }
}

}  // namespace phasmid
