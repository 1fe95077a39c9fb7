#include "genotype/mind/creatures.h"

#include "fuzz/checks.h"
#include "fuzz/properties.h"

namespace phasmid::fuzz {

void check_creatures(std::string_view bytes) {
    const Result<CreaturesGenome> genome = read_creatures_genome(bytes);
    if (genome) {
        require_good_mind(genome->mind);
    } else {
        require_sound(genome.error(), bytes);
    }
}

}  // namespace phasmid::fuzz
