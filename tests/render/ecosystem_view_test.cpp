// The studio's living world, with no window.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/file.h"
#include "engine/store/folder.h"
#include "neuro/mind/mind.h"
#include "render/play/world_scene.h"
#include "render/studio/state/workspace.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/process.h"
#include "tests/support/worlds.h"

namespace phasmid::test {
namespace {

class LivingStudio : public testing::Test {
protected:
    LivingStudio() {
        studio.greet();
        studio.laboratory.fixes_seed = true;
        studio.open({scratch.write("small.toml", "extends = 'ecosystem.toml'\necosystem.founders = 6")});
    }

    void pass_ticks(int count) {
        for (int i = 0; i < 15 * count; ++i) ecosystem_view.single_step();
    }

    Status click(Tool tool, ThingId thing, std::optional<Vec2> ground) {
        ecosystem_view.tool = tool;
        return ecosystem_view.click(thing, ground, studio.document.to_entry());
    }

    Scratch scratch;
    Workspace studio{scratch.path("drafts"), {}};
    EcosystemView& ecosystem_view = studio.ecosystem_view;
};

TEST_F(LivingStudio, AnObstacleThatIsDraggedStaysThereInTheSavedWorld) {
    studio.open({scratch.write("wall.toml",
                               "extends = 'ecosystem.toml'\necosystem.founders = 2\n"
                               "boxes = {places = [[0, 0, 0]], size = [2, 2, 2], mass = 0}")});
    ecosystem_view.grab_object({{0, 0, 20}, {0, 0, -1}});
    ASSERT_TRUE(ecosystem_view.drag_object({{6, 0, 20}, {0, 0, -1}}));
    pass_ticks(8);
    ecosystem_view.let_go();
    EXPECT_FALSE(ecosystem_view.drag_object({{9, 0, 20}, {0, 0, -1}}));
    must(ecosystem_view.save(scratch.path("moved.world")));
    const LivingWorld saved = must(load_world(scratch.path("moved.world")));
    EXPECT_NEAR(saved.ecosystem.arena.objects.at(0).body->position(0).x, 6, 0.01);
}

TEST_F(LivingStudio, AWorldWhoseDialsWereTurnedReplays) {
    const auto positions = [&] {
        std::vector<Vec3> all;
        for (const Inhabitant& one : ecosystem_view.ecosystem().inhabitants)
            all.push_back(one.creature->body().position(0));
        return all;
    };
    pass_ticks(3);
    ecosystem_view.turn(Dial::gravity, 2);
    pass_ticks(3);
    must(ecosystem_view.save(scratch.path("changed.world")));
    pass_ticks(6);
    const std::vector<Vec3> lived = positions();
    EXPECT_EQ(must(load_world(scratch.path("changed.world"))).ecosystem.conditions.gravity, 2);

    studio.replay_world();
    studio.question.value().action();
    ASSERT_EQ(ecosystem_view.ecosystem().time(), 0);
    pass_ticks(12);
    EXPECT_EQ(positions(), lived);
}

TEST_F(LivingStudio, ANewcomerThatCannotSteerIsOfferedTraining) {
    const auto drop = [&](const std::string& genotype) {
        studio.show({make_entry("", genotype), "", std::make_shared<const Settings>()});
        studio.update(0);
        ecosystem_view.tool = Tool::drop;
        studio.click_in_world(0, Vec2{3, 4});
    };
    const std::vector<Inhabitant>& all = ecosystem_view.ecosystem().inhabitants;
    ecosystem_view.is_playing = false;
    studio.laboratory.runs_folder = scratch.path("runs");
    drop(founder_genotype());
    EXPECT_FALSE(studio.question);
    ASSERT_EQ(all.size(), 7U);

    const std::string blind = "X(X[|],X[|])";
    drop(blind);
    EXPECT_EQ(all.size(), 7U);
    std::exchange(studio.question, std::nullopt).value().other_action();
    EXPECT_EQ(all.back().genes->genotype, blind);

    drop(blind);
    std::exchange(studio.question, std::nullopt).value().action();
    ASSERT_TRUE(eventually([&] {
        Result<RunFolder> run = read_run(scratch.path("runs/training-1"));
        return run && must(run->record.generations()).size() > 3;
    }));
    studio.update(60);
    ASSERT_TRUE(eventually([&] { return studio.update(0), !studio.trainer.is_busy(); }));
    ASSERT_EQ(all.size(), 9U);
    EXPECT_EQ(all.back().genes->model.parts.size(), 4U);
    EXPECT_NE(all.back().creature->psyche().temperament(), nullptr);
}

TEST_F(LivingStudio, ASwimmerIsTestedInWaterAndThicketsStayWhereTheyAre) {
    studio.found_world("savanna");
    const Ecosystem& savanna = ecosystem_view.ecosystem();
    const Model eel = grow(ecosystem_view.settings().start.at(2));
    EXPECT_TRUE(can_steer(eel, drill_at(savanna, {10, -30})));
    EXPECT_FALSE(can_steer(eel, drill_at(savanna, {0, 60})));

    const std::vector<Vec2> thickets{savanna.habitats.thickets().begin(), savanna.habitats.thickets().end()};
    const std::string file = scratch.path("savanna.world");
    must(ecosystem_view.save(file));
    must(ecosystem_view.load(file, {.assignments = {"food.spread=40"}}));
    EXPECT_TRUE(std::ranges::equal(ecosystem_view.ecosystem().habitats.thickets(), thickets));
    EXPECT_HOLDS(refusal(ecosystem_view.load(file, {.assignments = {"food.spread=400"}})), "outside the border");
}

TEST_F(LivingStudio, ADamagedWorldNamesItsFaultAndLeavesTheRunningOneAlone) {
    ASSERT_TRUE(studio.shows_world());
    pass_ticks(4);
    must(ecosystem_view.save(scratch.path("good.world")));
    pass_ticks(4);
    std::string bytes = must(read_bytes(scratch.path("good.world")));
    bytes[bytes.size() / 2] ^= 1;
    studio.open({scratch.write("bad.world", bytes)});
    EXPECT_HOLDS(studio.notices.back().text, "bad.world is damaged: its checksum");
    EXPECT_EQ(ecosystem_view.ecosystem().time(), 2);
    EXPECT_EQ(ecosystem_view.name(), "small");

    studio.open({scratch.path("good.world")});
    EXPECT_EQ(ecosystem_view.ecosystem().time(), 1);
}

TEST_F(LivingStudio, AWorldThatIsReplacedIsKeptAndF5OnlyPauses) {
    pass_ticks(6);
    studio.toggle_evolution();
    EXPECT_TRUE(ecosystem_view.is_playing);
    const auto replace_world = [&] {
        const double time = ecosystem_view.ecosystem().time();
        studio.evolve_from_stage();
        EXPECT_EQ(ecosystem_view.ecosystem().time(), time) << "it must ask first";
        std::exchange(studio.question, std::nullopt).value().action();
        EXPECT_EQ(ecosystem_view.ecosystem().time(), 0);
    };
    replace_world();
    pass_ticks(2);
    replace_world();
    std::set<double> times;
    for (const auto& path : ecosystem_view.kept_worlds()) times.insert(must(load_world(path)).ecosystem.time());
    EXPECT_EQ(times, (std::set{0.5, 1.5}));
}

TEST_F(LivingStudio, ASavedWorldTakesTheSettingsThatAreGivenOrRefusesThem) {
    pass_ticks(2);
    must(ecosystem_view.save(scratch.path("a.world")));
    must(ecosystem_view.load(scratch.path("a.world"), {.assignments = {"world.gravity=1.62"}}));
    EXPECT_EQ(ecosystem_view.ecosystem().rules.simulation.world.gravity, 1.62);
    EXPECT_EQ(ecosystem_view.ecosystem().time(), 0.5);
    must(ecosystem_view.save(scratch.path("b.world")));
    EXPECT_EQ(must(load_world(scratch.path("b.world"))).settings.simulation.world.gravity, 1.62);
    for (const char* idle : {"ecosystem.founders=9", "trial.duration=3"})
        EXPECT_HOLDS(refusal(ecosystem_view.load(scratch.path("a.world"), {.assignments = {idle}})), "has no effect");
}

TEST_F(LivingStudio, TheCameraStartsNearAndGoesToAFightUntilTheUserTakesIt) {
    EXPECT_LT(ecosystem_view.camera.distance, 25);
    Ecosystem& world = ecosystem_view.ecosystem();
    const auto distance_to = [&](const Inhabitant& one) {
        return glm::distance(one.creature->body().centre_of_mass(), ecosystem_view.camera.target);
    };
    Inhabitant& fighter = *std::ranges::min_element(
        world.inhabitants, {}, [&](const Inhabitant& one) { return std::abs(distance_to(one) - 35); });
    ASSERT_GT(distance_to(fighter), 15);
    const std::size_t calm = scene_of(world, 0, {}).capsules.size();
    fighter.life.attacked = fighter.life.suffered = 0;
    EXPECT_GT(scene_of(world, 0, {}).capsules.size(), calm);

    ecosystem_view.speed = 0;
    for (int i = 0; i < 120; ++i) studio.update(0.1);
    EXPECT_LT(distance_to(fighter), 1);
    ecosystem_view.fly(0.5, 0);
    studio.update(5);
    EXPECT_GT(distance_to(fighter), 9);
}

TEST_F(LivingStudio, TheWholePenComesIntoViewAtAnyShapeOfWindow) {
    ecosystem_view.frame_all();
    ecosystem_view.is_playing = false;
    for (const double aspect : {0.8, 1.4, 2.5}) {
        ecosystem_view.camera.aspect = aspect;
        studio.update(0);
        for (const Vec3& corner : {Vec3{45, 45, 0}, Vec3{45, -45, 0}, Vec3{-45, 45, 0}, Vec3{-45, -45, 0}}) {
            const ViewPoint seen = ecosystem_view.camera.project(corner).value();
            EXPECT_LT(std::max(std::abs(seen.x), std::abs(seen.y)), 1) << aspect;
        }
    }
}

TEST_F(LivingStudio, CreaturesGoToTheEditorAndBackWithTheirLayers) {
    must(click(Tool::select, ecosystem_view.ecosystem().inhabitants[2].life.id, Vec2{}));
    studio.take_from_world();
    EXPECT_EQ(studio.tab, Tab::genotype);
    EXPECT_EQ(studio.document.editor.text(), ecosystem_view.selected()->genes->genotype);
    studio.document.editor.replace_all("X(X,X)");
    studio.update(0);
    EXPECT_NE(studio.document.model()->mind, nullptr);

    must(click(Tool::drop, 0, Vec2{3, 4}));
    const Inhabitant& newcomer = *ecosystem_view.selected();
    EXPECT_EQ(newcomer.genes->genotype, "X(X,X)");
    EXPECT_EQ(newcomer.life.species, 2);
    EXPECT_NEAR(newcomer.creature->body().mean_position().y, 4, 0.01);
    EXPECT_NE(newcomer.creature->psyche().temperament(), nullptr);

    studio.document.editor.replace_all("Z");
    EXPECT_FALSE(click(Tool::drop, 0, Vec2{}));
    EXPECT_EQ(ecosystem_view.ecosystem().inhabitants.size(), 7U);
}

TEST_F(LivingStudio, TheHandFeedsPointsAndOrders) {
    Ecosystem& world = ecosystem_view.ecosystem();
    const ThingId id = world.inhabitants[0].life.id;
    EXPECT_HOLDS(refusal(click(Tool::go, 0, Vec2{})), "no living creature is selected");
    ecosystem_view.select(id);
    ecosystem_view.food = Category::herb;
    EXPECT_HOLDS(refusal(click(Tool::food, 0, std::nullopt)), "sky");
    must(click(Tool::food, 0, Vec2{*place_of(world, id)} + Vec2{0, 8}));
    const ThingId herb = world.state.items.back().ball.id;
    must(click(Tool::look, herb, Vec2{}));
    pass_ticks(2);
    EXPECT_EQ(ecosystem_view.selected()->creature->psyche().mind()->attention().thing, herb);
    EXPECT_EQ(ecosystem_view.samples().size(), 2U);

    ecosystem_view.compels = true;
    must(click(Tool::go, 0, Vec2{0, 0}));
    pass_ticks(1);
    EXPECT_EQ(ecosystem_view.selected()->creature->psyche().temperament()->dominant(), Motive::loyalty);
    EXPECT_FALSE(click(Tool::attack, herb, Vec2{}));
}

TEST_F(LivingStudio, ARayFindsTheCreatureAndAStrangerMakesBadGround) {
    Ecosystem& world = ecosystem_view.ecosystem();
    const ThingId id = world.inhabitants[3].life.id;
    const Vec3 part = world.inhabitant(id)->creature->body().position(0);
    const Ray ray{part + Vec3{0, 0, 20}, {0, 0, -1}};
    EXPECT_EQ(thing_under(world, ray), id);
    EXPECT_LT(glm::distance(ground_under(world, ray).value(), Vec2{part}), 1e-9);

    const auto bad_dots = [&] {
        pass_ticks(1);
        return std::ranges::count(scene_of(world, id, part).capsules, rgb(bad_ground_colour, 0.6F), &Capsule::colour);
    };
    EXPECT_EQ(bad_dots(), 0);
    studio.document.editor.replace_all("(XX,XX,XX,XX,XX,XX,XX,XX,XX,XX,XX,XX)");
    must(click(Tool::drop, 0, Vec2{part} - 8.0 * glm::normalize(Vec2{part})));
    EXPECT_GT(bad_dots(), 20);
}

TEST_F(LivingStudio, WhatTheHandDoesInAPauseIsUnsaved) {
    must(ecosystem_view.save(scratch.path("a.world")));
    EXPECT_FALSE(ecosystem_view.is_unsaved());
    must(click(Tool::food, 0, Vec2{1, 1}));
    EXPECT_TRUE(ecosystem_view.is_unsaved());
    must(ecosystem_view.save(scratch.path("a.world")));
    ecosystem_view.turn(Dial::food, 2);
    EXPECT_TRUE(ecosystem_view.is_unsaved());
}

}  // namespace
}  // namespace phasmid::test
