#include <string>

#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "genotype/genotype.h"

namespace phasmid::fuzz {

void check_f9(std::string_view bytes) {
    const std::string text = "//9\n" + std::string{bytes};
    require_good_reading(text);
    require(parse_genotype(text).has_value() == (bytes.find_first_of("LRBFDU") != std::string_view::npos),
            "any f9 with a step is valid");
}

}  // namespace phasmid::fuzz
