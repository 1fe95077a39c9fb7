// The measures of how a body holds itself, which need a look at it only now and then.
#pragma once

#include "engine/trial/measures.h"
#include "physics/world.h"

namespace phasmid {

class Posture {
public:
    /// The first look is at a body that is about to wake.
    void look(const Body& body, const World& world);

    /// Fills in its own measures.
    void report(Measures& measures) const;

private:
    void take_bearings(const Body& body, const World& world);

    int trunk_ = 0;     ///< The part that began nearest to the centre.
    Vec3 trunk_up_{0};  ///< What was then up, in that part's frame.
    double first_floor_ = 0;
    Measures totals_;  ///< Those that are means are summed here.
    int looks_ = 0;
};

}  // namespace phasmid
