// A temperament among things that stand still.
#pragma once

#include <cmath>

#include <gtest/gtest.h>

#include "base/math.h"
#include "genotype/temperament/text.h"
#include "neuro/temperament/temperament.h"
#include "tests/support/expect.h"

namespace phasmid::test {

/// The creature has a strength of 3, and is away from the origin so that a place cannot pass for an offset. All
/// positions here are from the creature. Things are numbered from 1.
class Standoff {
public:
    static constexpr Vec2 home{100, -50};

    explicit Standoff(std::string_view genes = "default") : temperament(must(parse_temperament(genes)), Rng{1}) {}

    Standoff& with(Category category, double x, double y, Percept thing = {.value = 1}) {
        thing.id = std::ssize(things) + 1;
        thing.category = category;
        thing.offset = {x, y};
        thing.distance = glm::length(thing.offset);
        things.push_back(thing);
        return *this;
    }
    Standoff& stranger(double strength, double x, double y, double carried = 0) {
        return with(Category::stranger, x, y, {.value = 1, .strength = strength, .carried = carried});
    }
    Standoff& ally(double x, double y, int obedience = 0) {
        return with(Category::kin, x, y, {.strength = 3, .obedience = obedience});
    }
    Standoff& food(double x, double y, double value = 1) { return with(Category::fruit, x, y, {.value = value}); }
    Standoff& hungry(double hunger = 1) {
        outlook.hunger = hunger;
        return *this;
    }
    Standoff& strong(double strength) {
        outlook.strength = strength;
        return *this;
    }
    Standoff& told(Command::Kind kind, double x, double y, bool is_compelled = false) {
        temperament.command(Command{.kind = kind, .place = home + Vec2{x, y}, .is_compelled = is_compelled});
        return *this;
    }
    Standoff& set(double TemperamentState::* field, double value) {
        TemperamentState state = temperament.state();
        state.*field = value;
        temperament.restore(state);
        return *this;
    }
    Standoff& tick(int count = 1) {
        outlook.things = things;
        for (int i = 0; i < count; ++i) temperament.tick(outlook);
        return *this;
    }

    /// Ticks once. A heading of NAN is any.
    Standoff& gives(Motive dominant, double degrees, double urgency) {
        const Intent& intent = tick().temperament.intent();
        const double heading = std::atan2(intent.heading.y, intent.heading.x) * 180 / math::pi;
        SCOPED_TRACE(testing::Message() << "expected " << degrees << " degrees and an urgency of " << urgency);
        EXPECT_EQ(motive_names[static_cast<int>(temperament.dominant())], motive_names[static_cast<int>(dominant)]);
        EXPECT_NEAR(intent.urgency, urgency, 0.01);
        EXPECT_NEAR(glm::length(intent.heading), urgency > 0 ? 1 : 0, 1e-9);
        EXPECT_LE(std::isnan(degrees) ? 0 : std::abs(std::remainder(heading - degrees, 360)), 1) << heading;
        return *this;
    }
    Standoff& does(Act act, ThingId target) {
        EXPECT_EQ(temperament.intent().act, act);
        EXPECT_EQ(temperament.intent().target, target);
        return *this;
    }
    Standoff& disobeys(bool expected = true) {
        EXPECT_EQ(temperament.disobeys(), expected);
        return *this;
    }

    Temperament temperament;
    std::vector<Percept> things;
    Outlook outlook{.position = home, .strength = 3};
};

}  // namespace phasmid::test
