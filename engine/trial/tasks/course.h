// How far along a path a creature has got.
#pragma once

#include "engine/sim/settings.h"

namespace phasmid {

/// A marker on the path. It slides forwards for as long as that brings it nearer to the creature, and only while the
/// creature is within the radius of it. So no part of the path can be skipped.
class Course {
public:
    explicit Course(PathSettings path);

    /// Moves the marker on, and returns the creature's distance from it; 0 if there is no path.
    double follow(const Vec3& creature);

    /// From the path's first point to the marker.
    [[nodiscard]] double progress() const { return earlier_legs_ + along_; }

    /// The point of the path that is this far beyond the marker, or its end.
    [[nodiscard]] Vec3 ahead(double distance) const;

private:
    PathSettings path_;
    std::size_t leg_ = 0;
    double along_ = 0;  ///< Into that leg.
    double earlier_legs_ = 0;
};

}  // namespace phasmid
