// Bodies under Framsticks' laws. They feel the ground, the fence and the water, but not each other.
#pragma once

#include <memory>

#include "physics/placement.h"
#include "physics/springs/body.h"

namespace phasmid::springs {

struct World {
    explicit World(const WorldSettings& given) : settings(given), terrain(given.landscape) {}

    Body& add(const Model& model, const Birthplace& place) {
        return *bodies.emplace_back(
            std::make_unique<Body>(model, place_as_framsticks(model.parts, place, settings, terrain)));
    }

    void step() {
        for (const std::unique_ptr<Body>& body : bodies) body->step(settings, terrain);
    }

    WorldSettings settings;
    Terrain terrain;
    std::vector<std::unique_ptr<Body>> bodies;
};

}  // namespace phasmid::springs
