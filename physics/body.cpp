#include "physics/body.h"

#include <cmath>

namespace phasmid {

bool Body::touches_ground() const {
    for (int part = 0; part < part_count(); ++part) {
        if (touches_ground(part)) return true;
    }
    return false;
}

Vec3 Body::take_lap(double size) {
    const Vec3 centre = centre_of_mass();
    const Vec3 jump{size * std::round(centre.x / size), size * std::round(centre.y / size), 0};
    laps_ += jump;
    return jump;
}

}  // namespace phasmid
