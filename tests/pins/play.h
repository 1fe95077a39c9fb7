// Plays a scene to its hash.
#pragma once

#include <filesystem>

#include "base/diagnostic.h"
#include "tests/pins/scenes.h"

namespace phasmid::pins {

struct PlayOptions {
    std::filesystem::path folder;  ///< For a search's record. What it holds is removed.
    int threads = 1;               ///< For a search.
    std::string_view control;      ///< TOML to read over the scene's own.
};

struct Played {
    std::uint64_t hash = 0;
    std::int64_t work = 0;  ///< A search's children, or else the steps that all creatures lived.
};

[[nodiscard]] Result<Played> play(const Scene& scene, const PlayOptions& options);

}  // namespace phasmid::pins
