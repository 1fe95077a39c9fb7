// A picture or a video of one creature's trial, made with no display.
#pragma once

#include <filesystem>
#include <span>
#include <stop_token>

#include "base/file.h"
#include "render/scene/figure.h"
#include "render/scene/image.h"

namespace phasmid {

/// What is absent is chosen to suit the creature.
struct Shot {
    std::optional<int> width;
    std::optional<int> height;
    double time = 0;  ///< Seconds into the scored trial.
    std::optional<double> duration;
    std::optional<int> frames_per_second;
    std::optional<double> yaw;    ///< In degrees.
    std::optional<double> pitch;  ///< In degrees.
    std::optional<double> distance;
    bool follows = true;
    Overlays overlays;
};

/// The moment `shot.time`. The model must have a body.
[[nodiscard]] Result<Image> photograph(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                                       const Shot& shot);

struct FilmOutput {
    std::filesystem::path path;      ///< PNG, GIF or MP4, by its ending.
    std::span<const FileId> inputs;  ///< It must be none of these.
    std::stop_token stop;            ///< After a request nothing is written.
};

[[nodiscard]] Status film(const Model& model, const SimulationSettings& settings, std::uint64_t seed, const Shot& shot,
                          const FilmOutput& output);

}  // namespace phasmid
