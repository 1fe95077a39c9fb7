// What the senses of a target share.
#pragma once

#include "engine/sim/arena.h"
#include "neuro/organ_classes.h"

namespace phasmid {

/// From the receptor's part to the nearest thing of its kind; absent if there is none.
inline std::optional<Vec3> way_to_target(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Vec3 from = creature.body().position(receptor.part);
    const auto target = static_cast<Target>(receptor.parameters[0]);
    if (target == Target::goal && creature.nearby.goal) return *creature.nearby.goal - from;
    if (target == Target::target || target == Target::home) {
        const std::optional<Vec3>& place = target == Target::home ? creature.nearby.home : creature.nearby.target;
        return place ? std::optional{*place - from} : std::nullopt;
    }

    std::optional<Vec3> nearest;
    const auto consider = [&](const Vec3& place) {
        const Vec3 way = place - from;
        if (!nearest || glm::dot(way, way) < glm::dot(*nearest, *nearest)) nearest = way;
    };
    if (target == Target::object) {
        for (const auto& [object, body] : arena.objects) {
            if (!object.is_fixed()) consider(body->position(0));
        }
        return nearest;
    }
    for (const FoodBall& ball : target == Target::creature ? creature.nearby.others : creature.nearby.food) {
        if (ball.energy > 0) consider(ball.centre);
    }
    return nearest;
}

}  // namespace phasmid
