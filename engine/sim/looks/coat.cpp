#include "engine/sim/looks/coat.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "base/random.h"

namespace phasmid {
namespace {

enum Trait { hue, marks_hue, depth, pattern, scale, build };

/// Some means over a model, which a mutation moves only a little. Each is scaled so that unrelated creatures differ by
/// about 1 in it.
using Features = std::array<double, 6>;

Features features_of(const Model& model) {
    Features features{1.6 * math::log(1.0 + static_cast<double>(model.parts.size()))};
    const double each = 1.0 / static_cast<double>(std::max<std::size_t>(model.joints.size(), 1));
    for (const Joint& joint : model.joints) {
        const Part& end = model.parts[joint.part2];
        const Vec3 stick = glm::abs(end.position - model.parts[joint.part1].position);
        for (int axis = 0; axis < 3; ++axis) features[1 + axis] += 3.5 * each * stick[axis];
        features[4] += each * end.friction;
    }
    const auto clock = std::ranges::find(model.brain.neurons, "Sin", &Neuron::class_name);
    if (clock != model.brain.neurons.end()) features[5] = 10 * std::abs(clock->parameters[0]);
    return features;
}

/// From 0 to 1, where the two ends meet. Each trait weighs the features in a way of its own.
double turns_of(const Features& features, Trait trait) {
    Rng rng = Rng{3}.fork(trait);
    double sum = 0;
    for (const double feature : features) sum += feature * rng.uniform(0.12, 0.24) * (rng.chance(0.5) ? 1 : -1);
    return glm::fract(sum);
}

/// `hue` is in turns.
Colour from_hsv(double hue, double saturation, double value) {
    const Vec3 pure = glm::clamp(glm::abs(glm::fract(hue + Vec3{0, 2.0 / 3, 1.0 / 3}) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return {value * glm::mix(Vec3{1}, pure, saturation), 1};
}

}  // namespace

Coat coat_of(const Model& model) {
    const Features features = features_of(model);
    // From 0 to 1 and back, with no jump.
    const auto share = [&](Trait trait) { return std::abs(2 * turns_of(features, trait) - 1); };

    // The greens are left out, as the grass has them.
    const double own = 0.43 + 0.74 * turns_of(features, hue);
    const double other = own + 0.2 + 0.6 * share(marks_hue);
    const double dark = share(depth);
    const double kind = share(pattern);
    return {.skin = from_hsv(own, 0.6 + 0.22 * dark, 0.98 - 0.24 * dark),
            .marks = dark > 0.45 ? from_hsv(other, 0.3, 1) : from_hsv(own + 0.1 * (other - own), 0.8, 0.3),
            .trim = from_hsv(other, 0.62, 0.98),
            .stripes = kind < 0.33   ? 0
                       : kind < 0.75 ? 1.3
                                     : 0.95,
            .rings = kind < 0.75 ? 1.8 + 2.6 * share(scale) : 0,
            .girth = 0.88 + 0.3 * share(build),
            .eye_size = 0.9 + 0.3 * share(scale)};
}

}  // namespace phasmid
