#include "render/studio/state/workspace.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/score/evaluation.h"
#include "engine/settings/experiment.h"
#include "genotype/pool/source.h"
#include "render/studio/state/world_presets.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

class Studio : public testing::Test {
protected:
    Studio() { reopen(); }

    void reopen() {
        studio.reset();
        studio.emplace(scratch.path("drafts"), SettingLayers{});
        studio->laboratory.runs_folder = scratch.path("runs");
        studio->greet();
    }

    void write(std::string_view genotype) {
        studio->document.editor.replace_all(genotype);
        studio->update(0);
    }

    void play(double seconds) {
        for (int i = 0; i < 10 * seconds; ++i) studio->update(0.1);
    }

    /// A jump is spread over as many frames as it needs.
    void jump_to(int step) {
        studio->stage.is_playing = false;
        studio->stage.seek(step);
        while (studio->stage.step() < step) studio->update(0);
    }

    template <class Condition>
    bool runs_until(Condition condition) {
        return eventually([&] {
            studio->update(0.1);
            return condition();
        });
    }

    Replay& replay() { return *studio->stage.soloist(); }
    [[nodiscard]] const std::string& text() const { return studio->document.editor.text(); }

    Scratch scratch;
    std::optional<Workspace> studio;
};

TEST_F(Studio, OpensOnAWalkerThatDoesExactlyWhatItWasScoredOn) {
    play(3);
    EXPECT_GT(replay().trial().result().measures.displacement, 1);
    jump_to(700);
    jump_to(33);
    jump_to(studio->stage.length());
    EXPECT_EQ(replay().trial().result(), run_trial(grow(text()), studio->settings.simulation, studio->settings.seed));
}

TEST_F(Studio, AForeignPoolKeepsItsNewWorldFromOneCreatureToTheNext) {
    EXPECT_FALSE(studio->document.is_foreign());
    studio->open({scratch.write("theirs.gen", "org:\ngenotype:X\nvertpos:0\n\norg:\ngenotype:XX\n")});
    ASSERT_TRUE(studio->document.is_foreign());
    studio->revise_foreign(put_in_sea);
    studio->show(studio->library.items().back().input);
    EXPECT_TRUE(replay().trial().arena().settings.has_springs());
    EXPECT_NEAR(replay().pose().centre.z, 2.5, 1e-9);
}

TEST_F(Studio, SpringsRefuseToysByName) {
    must(apply_assignment(studio->settings, "physics.solver=springs"));
    world_presets().back().apply_to(studio->settings);
    studio->restage();
    EXPECT_HOLDS(studio->notices.back().text, "cannot have `balls`");
    EXPECT_EQ(replay().trial().result().outcome, Outcome::refused);
}

TEST_F(Studio, ASimFileOpensAsAnExperimentAndSaysWhatItCouldNotHonour) {
    studio->open({scratch.write("pen.sim", "sim_params:\nwrldbnd:1\nusercode:f();")});
    EXPECT_EQ(studio->laboratory.settings.simulation.world.landscape.border, Border::fence);
    EXPECT_HOLDS(studio->notices.back().text, "usercode");
}

TEST_F(Studio, ExamplesAreSoundAndCoverEveryOrganAndBibitesNode) {
    std::set<const NodeClass*> shown;
    for (const ExampleGroup& group : studio->examples) {
        for (const Input& example : group.inputs) {
            const Model model = must(parse_entry(example.entry));
            const Settings& settings = *example.settings;
            const auto [trial, fitnesses, splits] = evaluate(model, settings);
            EXPECT_TRUE(model.warnings.empty()) << example.name;
            EXPECT_EQ(trial.outcome, example.name == "Energy" ? Outcome::starved : Outcome::ok) << example.name;
            if (const Field* fitness = example.entry.object.find("fitness")) {
                EXPECT_EQ(fitnesses.front(), parse_real(fitness->value)) << example.name;
                continue;
            }
            EXPECT_TRUE(model.brain.connections.empty() || trial.measures.work > 0.1) << example.name;
            for (const Neuron& neuron : model.brain.neurons) shown.insert(neuron.type);
        }
    }
    for (const NodeClass& type : node_classes()) {
        const auto stands_for_it = [&](const NodeClass* other) {
            return type.family == Family::bibites && type.role == Role::hidden
                       ? other == &type
                       : other->organ == type.organ && other->sense == type.sense;
        };
        EXPECT_TRUE(std::ranges::any_of(shown, stands_for_it)) << type.name;
    }
}

TEST_F(Studio, TheLastGoodCreatureStaysWhileTheTextIsInvalid) {
    write("XXX");
    write("XXX[");
    EXPECT_EQ(studio->document.error()->span, (Span{3, 4}));
    EXPECT_EQ(replay().model().parts.size(), 4U);
    write("X");
    EXPECT_FALSE(studio->document.error());
    EXPECT_EQ(replay().model().parts.size(), 2U);
}

TEST_F(Studio, HoldingAMuscleAtAFifthBendsItBy36DegreesAndRewindingRemembers) {
    write("XX[|]");
    jump_to(30);
    replay().hold(0, 0.2);
    const auto bend = [&] { return replay().trial().creature().body().angle(1, Axis::bend) * 57.2958; };
    jump_to(200);
    const double bent = bend();
    EXPECT_NEAR(bent, 36, 0.5);
    jump_to(20);
    EXPECT_NEAR(bend(), 0, 0.01);
    EXPECT_FALSE(replay().is_disturbed());
    jump_to(200);
    EXPECT_EQ(bend(), bent);
}

TEST_F(Studio, ACreatureCanBeLiftedByAnyPartWithoutTearing) {
    write(quadruped);
    for (int part = 0; part < std::ssize(replay().model().parts); ++part) {
        studio->stage.restart();
        replay().pull(part, Vec3{3, 0, 8});
        jump_to(240);
        EXPECT_LT(glm::distance(replay().pose().positions[part], Vec3{3, 0, 8}), 1) << part;
        EXPECT_TRUE(replay().trial().is_stable());
    }
}

TEST_F(Studio, UnsavedWorkSurvivesACloseAndOpeningSomethingElse) {
    write("XX(X,");
    reopen();
    EXPECT_EQ(text(), "XX(X,");
    studio->open({"XXXX"});
    reopen();
    EXPECT_NE(text(), "XX(X,");
    studio->recover(studio->document.drafts().list().at(0));
    EXPECT_EQ(text(), "XX(X,");

    must(studio->document.save(scratch.path("mine.txt")));
    EXPECT_EQ(contents_of(scratch.path("mine.txt")), "XX(X,\n");
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path("drafts")));
}

TEST_F(Studio, TextThatCannotBeDraftedIsNotReplacedWithoutAWarning) {
    scratch.write("drafts", "a file in the way");
    write("XX(X,X)");
    studio->open({"X"});
    EXPECT_EQ(text(), "XX(X,X)");
    EXPECT_HOLDS(studio->notices.back().text, "no draft");
}

TEST_F(Studio, SaveWritesOnlyToAFileThatHoldsNothingElse) {
    studio->open({scratch.write("noted.gen", "# my notes\norg:\ngenotype:XX\n")});
    EXPECT_TRUE(studio->document.file().empty());
    for (const char* name : {"own.gen", "own.txt"}) {
        must(studio->document.save(scratch.path(name)));
        studio->open({scratch.path(name)});
        EXPECT_EQ(studio->document.file(), scratch.path(name));
    }
}

TEST_F(Studio, SavingNeverCostsAPoolItsOtherCreatures) {
    const std::string pool =
        scratch.write("pool.gen", "org:\nname:a\ngenotype:XX\nnote:kept\nfitness:3\n\norg:\ngenotype:XXX");
    studio->open({pool});
    EXPECT_TRUE(studio->document.file().empty());
    write("X(X,X)");
    must(studio->document.append_to(pool));
    const std::vector<PoolEntry> entries = must(read_source(pool)).entries;
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_EQ(entries[2].genotype(), "X(X,X)");
    EXPECT_TRUE(entries[2].object.find("note") != nullptr && entries[2].object.find("fitness") == nullptr);
}

TEST_F(Studio, TheGallerySortsAndItsCreaturesRaceInLanes) {
    studio->open({"X", "Z", std::string{quadruped}, scratch.path("absent.gen")});
    EXPECT_HOLDS(studio->notices.at(0).text, "absent.gen");
    Library& library = studio->library;
    ASSERT_TRUE(runs_until([&] { return library.items().back().score.has_value(); }));
    library.sort_by(Library::Column::fitness, true);
    EXPECT_EQ(library.order(), (std::vector{2, 0, 1}));

    for (Library::Item& item : library.items()) item.is_chosen = true;
    studio->race_chosen();
    ASSERT_EQ(studio->stage.replays().size(), 2U);
    const Race& race = studio->stage.race();
    jump_to(race.lanes[0].finish_step.value());
    const Replay& winner = studio->stage.replays()[0];
    const Vec3 at = winner.placement(winner.pose().centre);
    EXPECT_NEAR(at.x, winner.trial().result().measures.displacement, 1e-6);
    EXPECT_NEAR(at.y, race.lanes[0].middle, 1e-6);
}

TEST_F(Studio, AnyTwoOfTheGalleryCanMeetInABout) {
    studio->open({"XX", "X", "X(X,X,X)"});
    for (const int index : {0, 2}) studio->library.items()[index].is_chosen = true;
    studio->stage_bout();
    const Replay& bout = *studio->stage.soloist();
    EXPECT_EQ(studio->document.editor.text(), "XX");
    ASSERT_EQ(bout.pose().opponents.size(), 1U);
    EXPECT_EQ(bout.pose().opponents.front().positions.size(), 5U);
    studio->stage.overlays.sticks = true;
    const auto is_drawn = [scene = studio->stage.scene({})](const Vec3& point) {
        return std::ranges::count(scene.capsules, point, &Capsule::to) > 0;
    };
    EXPECT_TRUE(std::ranges::all_of(bout.pose().opponents.front().positions, is_drawn));
    for (const Vec3& point : bout.pose().opponents.front().positions) EXPECT_TRUE(studio->stage.camera.project(point));
}

TEST_F(Studio, BreedingMakesTheChosenMutantTheParent) {
    write("XX");
    studio->tab = Tab::breed;
    studio->update(0);
    const std::string chosen = studio->nursery.pens[0].genotype;
    EXPECT_EQ(studio->nursery.parent(), "XX");
    write(chosen);
    EXPECT_EQ(studio->nursery.parent(), chosen);
}

TEST_F(Studio, EvolvesPausesAndContinuesAsTheCommandLineWould) {
    Laboratory& lab = studio->laboratory;
    lab.settings = settings_with({"search.evaluations=1500", "trial.duration=3", "seed=1000000"});
    lab.starts_from_editor = true;
    write("X(X,X)");
    studio->toggle_evolution();
    EXPECT_NE(lab.settings.seed, 1000000);
    studio->toggle_evolution();
    ASSERT_TRUE(runs_until([&] { return !lab.evolver.is_running(); }));
    studio->toggle_evolution();
    ASSERT_TRUE(runs_until(
        [&] { return lab.has_finished() && text() == lab.watch->view().champions.back().individual.genotype; }));
    EXPECT_EQ(lab.watch->view().settings->start, std::vector<std::string>{"X(X,X)"});
    EXPECT_EQ(studio->library.items().size(), lab.watch->view().champions.size());

    ASSERT_EQ(run_phasmid({"run", scratch.path("runs/walk-1/experiment.toml"), "--out", scratch.path("again")}).status,
              0);
    EXPECT_EQ(contents_of(scratch.path("again/best.gen")), contents_of(scratch.path("runs/walk-1/best.gen")));
}

TEST_F(Studio, KeepsUpWithARunThatAnotherProcessIsWriting) {
    const Process writer{phasmid_command({"run", source_path("experiments/walk.toml"), "--out", scratch.path("live")})};
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path("live/summary.json")); }));
    studio->open({scratch.path("live")});
    const std::size_t seen = studio->laboratory.watch->view().generations.size();
    EXPECT_TRUE(runs_until([&] { return studio->laboratory.watch->view().generations.size() > seen; }));
    EXPECT_HOLDS(refusal(studio->laboratory.resume()), "another process");
}

}  // namespace
}  // namespace phasmid::test
