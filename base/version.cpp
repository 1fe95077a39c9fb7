#include "base/version.h"

namespace phasmid {

std::string_view version() {
    return PHASMID_VERSION;
}

}  // namespace phasmid
