#include <string>

#include "fuzz/checks.h"
#include "fuzz/properties.h"

namespace phasmid::fuzz {

void check_f4(std::string_view bytes) {
    require_good_reading("//4\n" + std::string{bytes});
}

}  // namespace phasmid::fuzz
