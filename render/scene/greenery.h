// What grows: food as bushes, tufts and mushrooms, and grass that is only there to be seen.
#pragma once

#include "render/scene/scene.h"

namespace phasmid {

struct FoodPlant {
    Category kind = Category::herb;
    Vec3 root{0};
    double size = 1;    ///< In m. It shrinks as it is eaten.
    double height = 1;  ///< Of a water plant, which reaches up; 0 on land.
    double turn = 0;    ///< So that no two are alike.
};

void add_food_plant(Scene& scene, const FoodPlant& plant);

/// Small tufts, flowers and stones around a point, and weed under water.
void add_ground_cover(Scene& scene, const Vec3& around);

}  // namespace phasmid
