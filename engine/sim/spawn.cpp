#include "engine/sim/spawn.h"

#include "base/math.h"

namespace phasmid {
namespace {

constexpr double nanometre = 1e-9;

double draw_heading(BirthSettings::Heading heading, Rng& rng) {
    if (heading == BirthSettings::Heading::any) return rng.uniform(0, 2 * math::pi);
    const int choices = 1 << static_cast<int>(heading);
    return 2 * math::pi * rng.below(choices) / choices;
}

Model with_shape_noise(Model model, double noise, Rng& rng) {
    for (Part& part : model.parts) {
        for (int axis = 0; axis < 3; ++axis) part.position[axis] += noise * rng.uniform(-0.5, 0.5);
    }
    return model;
}

}  // namespace

Body& spawn_body(World& world, const Entrant& entrant, const SimulationSettings& settings, double tilt, Rng rng) {
    const Model& model = *entrant.model;
    const BirthSettings& birth = settings.birth;
    const double spread = birth.place == BirthSettings::Place::random ? settings.world.landscape.size / 2 : 0;
    const Birthplace place{entrant.offset.x + rng.uniform(-spread, spread),
                           entrant.offset.y + rng.uniform(-spread, spread),
                           frame_from_angles(Vec3{rng.uniform(-tilt, tilt), rng.uniform(-tilt, tilt),
                                                  entrant.heading + draw_heading(birth.heading, rng)})};
    std::optional<Model> changed;
    if (birth.shape_noise > 0) changed = with_shape_noise(model, birth.shape_noise, rng);
    if (Rng own(birth.twin); birth.twin > 0) changed = with_shape_noise(changed.value_or(model), nanometre, own);
    Body& body = world.add_body(changed ? *changed : model, entrant.layout, place);
    if (birth.velocity_noise > 0) body.jolt(birth.velocity_noise / 2, 0, rng);
    return body;
}

}  // namespace phasmid
