// The measures of posture and of finding the way, which need a look at the creature only now and then.
#pragma once

#include "engine/sim/simulation.h"
#include "engine/trial/course.h"
#include "engine/trial/measures.h"

namespace phasmid {

class Observer {
public:
    static constexpr int steps_between_looks = 4;

    /// Takes its first look, at a creature that is about to wake. `centre` counts laps, here and below.
    Observer(const Simulation& simulation, const Vec3& centre);

    void look(const Simulation& simulation, const Vec3& centre);

    /// Fills in its own measures.
    void report(Measures& measures) const;

private:
    void look_at_posture(const Simulation& simulation);
    void look_at_food(const Simulation& simulation);
    void look_at_drill(const Simulation& simulation);

    std::vector<Vec3> places_;  ///< Of the parts at the last look, in a drill.
    Course course_;
    int trunk_ = 0;     ///< The part that began nearest to the centre.
    Vec3 trunk_up_{0};  ///< What was then up, in that part's frame.
    double first_ground_ = 0;
    std::optional<Vec3> nearest_food_;  ///< At the last look.
    double food_distance_ = 0;          ///< Likewise.
    Measures totals_;                   ///< Those that are means are summed here.
    int looks_ = 0;
};

}  // namespace phasmid
