// A bare world, whose ledger must balance at the end of the test.
#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "engine/ecosystem/hand.h"
#include "neuro/mind/mind.h"
#include "tests/support/expect.h"
#include "tests/support/worlds.h"

namespace phasmid::test {

class BareWorld : public testing::Test {
protected:
    void TearDown() override { EXPECT_LT(take_census(world).energy_error, 1e-12); }

    ThingId put(const Genes& genes, Vec2 place = {}) { return drop_in(world, genes, place, 0); }
    Inhabitant& the(ThingId id) { return *world.inhabitant(id); }
    double energy_of(ThingId id) { return the(id).creature->vitals().energy; }
    Mind& mind_of(ThingId id) { return *the(id).creature->psyche().mind(); }
    [[nodiscard]] Census census() const { return take_census(world); }

    /// Says it until it is done, as a verb is only a suggestion.
    bool tell_until(ThingId id, const std::string& words, const std::function<bool()>& is_done) {
        for (int i = 0; i < 40 && !is_done(); ++i) {
            must(mind_of(id).hear(words));
            live(world, 0.5);
        }
        return is_done();
    }

    Ecosystem world = bare_world();
};

}  // namespace phasmid::test
