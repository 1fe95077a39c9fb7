#include <algorithm>

#include <gtest/gtest.h>

#include "base/text.h"
#include "base/version.h"
#include "tests/pins/play.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

class Pins : public testing::TestWithParam<std::size_t> {
protected:
    static const pins::Scene& scene() { return pins::scenes()[GetParam()]; }

    std::uint64_t hash_with(int threads, std::string_view control = {}) {
        return must(pins::play(scene(), {scratch_.path("run"), threads, control})).hash;
    }

private:
    Scratch scratch_;
};

TEST_P(Pins, HoldAndDependOnWhatTheSceneNames) {
    const pins::Scene& scene = Pins::scene();
    const std::uint64_t hash = hash_with(1);
    EXPECT_TRUE(hash == (scene.hash ? *scene.hash : hash_with(1)))
        << "If results are meant to change, this is its row in tests/pins/scenes.cpp:\n"
        << pins::row_of(scene, hash);
    if (scene.kind == pins::Scene::Kind::search) {
        EXPECT_EQ(hash_with(3), hash);
    }
    ASSERT_FALSE(scene.controls.empty());
    for (const std::string_view control : scene.controls) EXPECT_NE(hash_with(1, control), hash) << control;
}

INSTANTIATE_TEST_SUITE_P(, Pins, testing::Range(std::size_t{0}, pins::scenes().size()),
                         [](const auto& test) { return std::string{pins::scenes()[test.param].name}; });

TEST(PinnedWorld, IsTheSameWhetherOrNotItIsResumed) {
    const auto hash_of = [](std::string_view name) {
        return std::ranges::find(pins::scenes(), name, &pins::Scene::name)->hash.value();
    };
    EXPECT_EQ(hash_of("resumed"), hash_of("ecosystem"));
}

TEST(ScoreRevision, GoesUpWheneverAPinnedLifeMoves) {
    std::string hashes;
    for (const pins::Scene& scene : pins::scenes()) {
        if (scene.kind == pins::Scene::Kind::lives && scene.hash) hashes += pins::row_of(scene, *scene.hash);
    }
    // Revision 2 moved only `stock`, which has no pin, and 3 only `S` beside rich food.
    const std::vector<std::string> by_revision{"7da825a76f337996", "7da825a76f337996", "18ef15037395f951",
                                               "74b36258c7bfb96e"};
    EXPECT_EQ(checksum_of(hashes), by_revision.at(score_revision - 1))
        << "If a hash moved, raise score_revision and add this checksum. If a scene is only new, replace the last one.";
}

}  // namespace
}  // namespace phasmid::test
