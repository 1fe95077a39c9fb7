// What a run has to show besides its champion: its Pareto front, or its map of elites.
#pragma once

#include "engine/search/algorithms.h"
#include "engine/store/folder.h"

namespace phasmid {

struct Archive {
    struct Entry {
        ScoredChild child;      ///< Its individual has `objectives` on a front, and `features` on a map.
        std::vector<int> cell;  ///< On a map: from 0 along each axis.
    };

    ArchiveKind kind = ArchiveKind::none;
    std::vector<std::string> objectives;  ///< The formulas.
    MapSettings map;
    std::vector<Entry> entries;  ///< By fitness, best first.
};

[[nodiscard]] Result<Archive> read_archive(RunFolder& run);

}  // namespace phasmid
