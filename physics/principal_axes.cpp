#include "physics/principal_axes.h"

#include <LinearMath/btMatrix3x3.h>

namespace phasmid {

PrincipalAxes principal_axes(const Frame& inertia) {
    const auto row = [&](int i) {
        const glm::vec3 v{inertia[i]};
        return btVector3{v.x, v.y, v.z};
    };
    btMatrix3x3 tensor{row(0), row(1), row(2)};
    btMatrix3x3 turn;
    tensor.diagonalize(turn, 1e-7F, 30);
    const auto column = [&](int i) { return Vec3{turn[0][i], turn[1][i], turn[2][i]}; };
    return {{column(0), column(1), column(2)}, {tensor[0][0], tensor[1][1], tensor[2][2]}};
}

}  // namespace phasmid
