#include <string>

#include "base/file.h"
#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "genotype/mind/text.h"

namespace phasmid::fuzz {

void check_mind(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    const Result<MindGenome> genome = parse_mind(text);
    if (genome) {
        require_good_mind(*genome);
    } else {
        require_sound(genome.error(), text);
    }
}

}  // namespace phasmid::fuzz
