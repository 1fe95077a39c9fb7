// The kinds of place in an ecosystem. They follow from its settings and its seed, so none of this is saved.
#pragma once

#include "engine/ecosystem/neighbourhood.h"
#include "engine/ecosystem/settings.h"
#include "physics/terrain.h"

namespace phasmid {

class Habitats {
public:
    explicit Habitats(const EcosystemSetup& rules);

    [[nodiscard]] Habitat at(Vec2 place) const;
    /// Of the water above the ground; 0 where it is dry.
    [[nodiscard]] double depth_at(Vec2 place) const;
    /// Their centres.
    [[nodiscard]] std::span<const Vec2> thickets() const { return thickets_.points(); }

private:
    [[nodiscard]] std::vector<Vec2> lay_out_thickets(const EcosystemSetup& rules) const;

    Terrain terrain_;
    std::optional<double> water_level_;
    Neighbourhood thickets_;
};

}  // namespace phasmid
