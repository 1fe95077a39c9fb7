#include "engine/ecosystem/habitats.h"

#include "base/random.h"

namespace phasmid {
namespace {

constexpr std::uint64_t thicket_stream = 203;

/// In m. What is shallower is still land.
constexpr double wading_depth = 0.3;

}  // namespace

Habitats::Habitats(const EcosystemSetup& rules)
    : terrain_(rules.simulation.world.landscape),
      water_level_(rules.simulation.world.water_level),
      thickets_(lay_out_thickets(rules), rules.ecosystem.thickets.radius, terrain_.landscape().period()) {}

std::vector<Vec2> Habitats::lay_out_thickets(const EcosystemSetup& rules) const {
    constexpr int tries = 100;
    const ThicketSettings& thickets = rules.ecosystem.thickets;
    const double spread = rules.simulation.food.spread;
    Rng rng = Rng{rules.seed}.fork(thicket_stream);
    std::vector<Vec2> centres{thickets.places.begin(), thickets.places.end()};
    for (int i = 0; i < thickets.count; ++i) {
        Vec2& centre = centres.emplace_back();
        for (int tried = 0; tried == 0 || (tried < tries && depth_at(centre) > 0); ++tried)
            centre = {rng.uniform(-spread, spread), rng.uniform(-spread, spread)};
    }
    return centres;
}

double Habitats::depth_at(Vec2 place) const {
    return water_level_ ? std::max(0.0, *water_level_ - terrain_.height(place.x, place.y)) : 0;
}

Habitat Habitats::at(Vec2 place) const {
    if (depth_at(place) > wading_depth) return Habitat::water;
    return thickets_.has_any_around(place) ? Habitat::thicket : Habitat::plain;
}

}  // namespace phasmid
