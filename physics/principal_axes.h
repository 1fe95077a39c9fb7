#pragma once

#include "base/geometry.h"

namespace phasmid {

struct PrincipalAxes {
    Frame axes{1};
    Vec3 moments{0};  ///< About each.
};

/// Of an inertia tensor, in single precision.
[[nodiscard]] PrincipalAxes principal_axes(const Frame& inertia);

}  // namespace phasmid
