// Bouts between pairs of creatures.
#pragma once

#include "engine/settings/settings.h"
#include "engine/trial/errands.h"

namespace phasmid {

struct Pairing {
    const Model* first = nullptr;
    const Model* second = nullptr;
};

/// From the first one's point of view.
struct BoutCount {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    std::int64_t spoilt = 0;  ///< The draws in which a body broke down, or did not fit.

    [[nodiscard]] BoutCount reversed() const { return {losses, draws, wins, spoilt}; }
    /// Of the points, with half for a draw; a half if there was no bout.
    [[nodiscard]] double share() const;
    void operator+=(const BoutCount& more);
    bool operator==(const BoutCount&) const = default;
};

/// Each pair plays each life of each world that has a contest. The first takes the side that the settings say, and
/// with both, the life is played twice. The settings' own opponents play no part.
[[nodiscard]] std::vector<BoutCount> play_pairings(std::span<const Pairing> pairings, const Settings& settings,
                                                   const Crew& crew, const std::stop_token& stop = {});

/// Row i has how creature i did against each. It does not play itself.
[[nodiscard]] std::vector<std::vector<BoutCount>> play_round_robin(std::span<const Model> models,
                                                                   const Settings& settings, const Crew& crew,
                                                                   const std::stop_token& stop = {});

}  // namespace phasmid
