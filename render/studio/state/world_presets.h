// The World tab's buttons. A climate and a landscape are chosen apart, and so combine.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/settings/settings.h"

namespace phasmid {

struct WorldPreset {
    const char* name;
    bool is_landscape = false;
    std::vector<std::string_view> assignments;

    /// It takes the place of any other of its kind.
    void apply_to(Settings& settings) const;
};

/// The climates, and then the landscapes.
[[nodiscard]] std::span<const WorldPreset> world_presets();

/// These two change only the water, and where a creature is born in it.
void put_in_sea(Settings& settings);
void put_on_land(Settings& settings);

}  // namespace phasmid
