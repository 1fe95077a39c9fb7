#include "render/scene/noise.h"

#include <algorithm>
#include <array>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "base/random.h"

namespace phasmid {
namespace {

/// Random values at the corners of `cells` squares each way, blended smoothly in between.
void add_octave(std::vector<float>& sums, int cells, float weight, Rng& rng) {
    std::vector<float> corners(static_cast<std::size_t>(cells) * cells);
    for (float& corner : corners) corner = weight * static_cast<float>(rng.uniform(-1, 1));
    for (int i = 0; i < std::ssize(sums); ++i) {
        const glm::vec2 place =
            glm::vec2{i % noise_side, i / noise_side} * static_cast<float>(cells) / float{noise_side};
        const glm::ivec2 cell{place};
        const glm::vec2 share = glm::smoothstep(0.F, 1.F, glm::fract(place));
        const auto row = [&](int y) {
            const int first = y % cells * cells;
            return glm::mix(corners[first + cell.x], corners[first + (cell.x + 1) % cells], share.x);
        };
        sums[i] += glm::mix(row(cell.y), row(cell.y + 1), share.y);
    }
}

}  // namespace

std::vector<std::uint8_t> make_noise() {
    constexpr std::size_t pixels = std::size_t{noise_side} * noise_side;
    constexpr std::array coarsest{5, 45, 3};
    std::vector<std::uint8_t> bytes(4 * pixels, 255);
    Rng rng{1};
    for (std::size_t channel = 0; channel < coarsest.size(); ++channel) {
        std::vector<float> sums(pixels, 0.5F);
        float weight = 0.27F;
        for (int cells = coarsest[channel]; cells < noise_side && weight > 0.03F; cells = 2 * cells + 1) {
            add_octave(sums, cells, weight, rng);
            weight *= channel == 1 ? 0.9F : 0.55F;
        }
        for (std::size_t i = 0; i < pixels; ++i)
            bytes[4 * i + channel] = static_cast<std::uint8_t>(255 * std::clamp(sums[i], 0.F, 1.F));
    }
    return bytes;
}

}  // namespace phasmid
