#include "engine/sim/looks/coat.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "base/random.h"

namespace phasmid {
namespace {

enum Trait { hue, marks_hue, depth, pattern, scale, build, trait_count };

/// Each feature adds an arrow to each trait, which points by the feature's kind and turns slowly with its value. A
/// mutation changes few of the arrows, so it turns their sum only a little.
class Blend {
public:
    void add(std::uint64_t kind, double value, double weight) {
        Rng rng = Rng{1}.fork(kind);
        for (glm::dvec2& sum : sums_) {
            const double angle = rng.uniform(0, 2 * math::pi);
            const double turn = value * rng.uniform(1.2, 2.4) * (rng.chance(0.5) ? 1 : -1);
            const auto [sin, cos] = math::sin_cos(angle + turn);
            sum += weight * glm::dvec2{cos, sin};
        }
    }

    /// From 0 to 1, where the two ends meet.
    [[nodiscard]] double turns(Trait trait) const {
        return 0.5 + math::atan2(sums_[trait].y, sums_[trait].x) / (2 * math::pi);
    }
    /// From 0 to 1 and back, with no jump.
    [[nodiscard]] double share(Trait trait) const { return std::abs(2 * turns(trait) - 1); }

private:
    std::array<glm::dvec2, trait_count> sums_{};
};

/// `hue` is in turns.
Colour from_hsv(double hue, double saturation, double value) {
    const Vec3 pure = glm::clamp(glm::abs(glm::fract(hue + Vec3{0, 2.0 / 3, 1.0 / 3}) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return {value * glm::mix(Vec3{1}, pure, saturation), 1};
}

}  // namespace

Coat coat_of(const Model& model) {
    Blend blend;
    const auto parts = static_cast<double>(model.parts.size());
    blend.add(0, 1.5 * math::log(1 + parts), 0.5 * parts);
    std::vector<std::uint64_t> degrees(model.parts.size());
    for (const Joint& joint : model.joints) {
        ++degrees[joint.part1];
        ++degrees[joint.part2];
    }
    for (const Joint& joint : model.joints) {
        const Part& end = model.parts[joint.part2];
        const Vec3 stick = end.position - model.parts[joint.part1].position;
        blend.add(1, std::abs(stick.x) + 2 * std::abs(stick.z), 0.6);
        blend.add(2, end.friction, 0.3);
        blend.add(10 + std::min<std::uint64_t>(degrees[joint.part2], 3), 1.5 * glm::length(stick), 1);
    }
    for (const Neuron& neuron : model.brain.neurons) {
        std::uint64_t kind = 3;
        for (const char letter : neuron.class_name) kind = 257 * kind + static_cast<unsigned char>(letter);
        blend.add(kind, math::tanh(8 * neuron.parameters[0]), 0.15);
    }

    // The greens are left out, as the grass has them.
    const double own = 0.43 + 0.74 * blend.turns(hue);
    const double other = own + 0.2 + 0.6 * blend.share(marks_hue);
    const double dark = blend.share(depth);
    const double kind = blend.share(pattern);
    return {.skin = from_hsv(own, 0.6 + 0.22 * dark, 0.98 - 0.24 * dark),
            .marks = dark > 0.45 ? from_hsv(other, 0.3, 1) : from_hsv(own + 0.1 * (other - own), 0.8, 0.3),
            .trim = from_hsv(other, 0.62, 0.98),
            .stripes = kind < 0.33   ? 0
                       : kind < 0.75 ? 1.3
                                     : 0.95,
            .rings = kind < 0.75 ? 1.8 + 2.6 * blend.share(scale) : 0,
            .girth = 0.88 + 0.3 * blend.share(build),
            .eye_size = 0.9 + 0.3 * blend.share(scale)};
}

}  // namespace phasmid
