#pragma once

#include "base/geometry.h"

namespace phasmid {

/// A place that a task is about. It can be sensed and seen, but stands in nobody's way.
struct Marker {
    enum class Kind { target, home, ring };

    Kind kind = Kind::target;
    Vec3 centre{0};
    double radius = 0;
};

}  // namespace phasmid
