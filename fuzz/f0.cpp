#include <string>

#include "fuzz/checks.h"
#include "fuzz/properties.h"

namespace phasmid::fuzz {

void check_f0(std::string_view bytes) {
    require_good_reading("//0\n" + std::string{bytes});
}

}  // namespace phasmid::fuzz
