#include "render/scene/object_look.h"

namespace phasmid {
namespace {

/// A loose one has six spots, which show how it rolls.
void add_round_object(Scene& scene, const ObjectPose& pose, Colour colour) {
    const double radius = pose.object.size.x / 2;
    scene.capsules.push_back({pose.centre, pose.centre, radius, colour});
    for (int i = 0; i < 6 && !pose.object.is_fixed(); ++i) {
        const Vec3 at = pose.centre + (i < 3 ? 0.31 : -0.31) * radius * pose.frame[i % 3];
        scene.capsules.push_back({at, at, 0.71 * radius, rgb(0xFFF3E4)});
    }
}

/// Its edges are capsules, which are smooth where a face's rim is not.
void add_flat_object(Scene& scene, const ObjectPose& pose, Colour colour) {
    const Colour edge = glm::mix(colour, rgb(0x18302A), 0.25F);
    const auto placed = [&](const Vec3& corner) { return pose.centre + pose.frame * corner; };
    for (const Quad& face : faces_of(pose.object))
        scene.faces.push_back({{placed(face[0]), placed(face[1]), placed(face[2]), placed(face[3])}, colour});
    const std::array<Vec3, 8> corners = corners_of(pose.object);
    for (unsigned from = 0; from < corners.size(); ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0)
                scene.capsules.push_back({placed(corners[from]), placed(corners[from | axis]), 0.014, edge, rim_glow});
        }
    }
}

}  // namespace

void add_object(Scene& scene, const ObjectPose& pose) {
    const Colour colour{colour_of(pose.object), 1};
    if (pose.object.shape == Shape::ball) {
        add_round_object(scene, pose, colour);
    } else {
        add_flat_object(scene, pose, colour);
    }
}

}  // namespace phasmid
