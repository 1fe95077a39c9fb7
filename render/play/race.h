// A race: each runner lives in a world of its own, and all are shown side by side. It is rehearsed first, so its
// result is known before it is watched.
#pragma once

#include <span>

#include "base/csv.h"
#include "render/play/replay.h"

namespace phasmid {

/// In s, whatever a runner's own trial has.
inline constexpr double race_time = 20;

struct Race {
    struct Footfall {
        int step = 0;
        Vec3 place{0};  ///< In the runner's own world.
    };

    struct Lane {
        std::string name;
        std::string author;
        double middle = 0;              ///< Its y.
        double radius = 0;              ///< Of the runner, as it starts.
        std::vector<double> distances;  ///< From the start, over the ground, at each step that it lived.
        std::optional<int> finish_step;
        std::vector<Footfall> footfalls;

        [[nodiscard]] double distance_at(double step) const;
        [[nodiscard]] bool has_finished_at(double step) const { return finish_step && *finish_step <= step; }
    };

    /// The lanes at this moment: first those that have finished, by time, and then the rest, by distance.
    [[nodiscard]] std::vector<int> ranking_at(double step) const;
    /// The final one.
    [[nodiscard]] Table table() const;

    std::vector<Lane> lanes;
    double length = 0;      ///< A round number of metres that most of the runners make, or else 1.
    int last_step = 0;      ///< A little after all have finished, or else when the time is up.
    bool has_track = true;  ///< Hills and borders cannot be turned or shifted, so there all start where they are born.
};

/// Gives each replay its placement, so that it runs along the x axis in its lane. `authors` has one for each.
[[nodiscard]] Race hold_race(std::span<Replay> replays, std::span<const std::string> authors);

/// Otherwise each swimmer is shown with water of its own around it.
[[nodiscard]] bool share_their_water(std::span<const Replay> replays);

}  // namespace phasmid
