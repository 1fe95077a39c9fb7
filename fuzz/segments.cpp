#include <string>

#include "fuzz/checks.h"
#include "fuzz/properties.h"

namespace phasmid::fuzz {

void check_segments(std::string_view bytes) {
    require_good_reading("//segments\n" + std::string{bytes});
}

}  // namespace phasmid::fuzz
