// The binary genomes of Creatures 1 and 2, alone or inside an exported creature.
#pragma once

#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "neuro/mind/genes.h"

namespace phasmid {

struct GeneCount {
    std::string_view kind;  ///< "lobe", "pose", ...
    int count = 0;
    bool is_used = true;  ///< Not those of the game's own bodies.
};

struct CreaturesGenome {
    int game = 1;
    MindGenome mind;
    std::vector<GeneCount> counts;  ///< Of every kind that the game has.
};

/// Going by its first bytes. A bare genome's survive being decoded as text, though the rest do not.
[[nodiscard]] bool is_creatures_genome(std::string_view bytes);

/// An error gives the offset of the gene in its message.
[[nodiscard]] Result<CreaturesGenome> read_creatures_genome(std::string_view bytes);

[[nodiscard]] std::vector<GeneCount> count_genes(const MindGenome& genome);

}  // namespace phasmid
