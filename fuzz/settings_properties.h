// What the readers of settings share.
#pragma once

#include <cmath>

#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"
#include "fuzz/properties.h"
#include "physics/terrain.h"

namespace phasmid::fuzz {

/// A refusal is explained and changes nothing. Any other settings survive being written, and have a finite terrain.
inline void require_good_settings(const Status& status, const Settings& settings) {
    if (!status) {
        require(!status.error().message.empty() && !describe(status.error()).empty(), "a refusal has a message");
        require(find_changed_setting(settings, {}).empty(), "a refusal changes no setting");
        return;
    }
    Settings again;
    require(read_experiment(again, write_experiment(settings, Keys::changed), "").has_value(),
            "written settings can be read");
    require(find_changed_setting(settings, again).empty(), "written settings are the same when read");

    const Terrain terrain{settings.simulation.world.landscape};
    const Vec3 point{0.3, -0.2, terrain.height(0.3, -0.2) + 0.01};
    require(std::isfinite(terrain.clearance(point) + terrain.cast_ray(point, {0.6, 0.8, 0}, 1)),
            "the terrain is finite");
}

}  // namespace phasmid::fuzz
