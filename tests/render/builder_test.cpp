// Building with the mouse, names, and the class race, as the workspace does them.
#include <algorithm>

#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/score/evaluation.h"
#include "genotype/pool/source.h"
#include "render/studio/state/setting_search.h"
#include "render/studio/state/workspace.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

using Kind = Gesture::Kind;

class Bench : public testing::Test {
protected:
    Bench() {
        studio.laboratory.runs_folder = scratch.path("runs");
        studio.start_afresh();
        studio.settings.simulation.trial = {.duration = 0.05};
        studio.settings.simulation.trial.settle = 0;
    }

    void write(std::string_view genotype) {
        studio.document.editor.replace_all(genotype);
        studio.update(0);
    }

    [[nodiscard]] const std::string& text() const { return studio.document.editor.text(); }

    Scratch scratch;
    Workspace studio{scratch.path("drafts"), {.assignments = {"search.evaluations=60"}}};
};

Gesture random_gesture(const Model& model, Rng& rng) {
    constexpr std::array classes{"|", "@", "lift", "Sin", "T", "G", "Bearing", "TanH", "*"};
    const auto any_of = [&](const auto& list) { return list.empty() ? 0 : rng.below(list.size()); };
    const auto any_way = [&] { return Vec3{rng.normal(), rng.normal(), rng.normal()}; };
    const auto kind = static_cast<Kind>(rng.weighted(std::array{3.0, 2.0, 1.5, 1.0, 3.0, 1.0, 2.0, 1.0, 1.0}));
    const int part = any_of(model.parts);
    const int index = kind == Kind::pull         ? part
                      : kind <= Kind::add_neuron ? any_of(model.joints)
                      : kind <= Kind::wire       ? any_of(model.brain.neurons)
                                                 : any_of(model.brain.connections);
    return {kind,
            index,
            {model.parts[part].position + any_way(), glm::normalize(any_way())},
            classes[any_of(classes)],
            any_of(model.brain.neurons),
            rng.uniform(-3, 3)};
}

/// What it is, whatever its neurons' numbers.
std::multiset<std::string> wiring_of(const Model& model) {
    std::multiset<std::string> wires;
    for (const Connection& one : model.brain.connections) {
        wires.insert(model.brain.neurons[one.source].class_name + " " + format_real(one.weight) + " " +
                     model.brain.neurons[one.target].class_name);
    }
    return wires;
}

void expect_effect(const Gesture& gesture, Format format, const Model& before, const Model& after) {
    const auto sticks = std::ssize(after.joints) - std::ssize(before.joints);
    EXPECT_TRUE(gesture.kind == Kind::pull  ? sticks > 0
                : gesture.kind == Kind::cut ? sticks < 0
                                            : gesture.kind == Kind::mirror || sticks == 0);
    if (gesture.kind == Kind::pull || gesture.kind == Kind::move) {
        EXPECT_EQ(wiring_of(after), wiring_of(before));
    }
    for (const Part& part : before.parts) {
        const auto is_there = [&](const Part& other) { return glm::distance(other.position, part.position) < 1e-3; };
        const bool must_stay = gesture.kind >= Kind::add_neuron || (gesture.kind == Kind::pull && format != Format::f1);
        EXPECT_TRUE(!must_stay || std::ranges::any_of(after.parts, is_there));
    }
}

TEST_F(Bench, RandomGesturesLeaveValidTextWhoseBodyIsShownAndUndoToTheByte) {
    const std::vector<std::string> starts{
        "X", "/*1*/ LX [|1:2,G:0.5] ( CX[Sin]\u00A0, , rX[@,\u22121:.5,7:1]((X,[N]),X)\n)",
        "//0\r\n# keep "
        "me\r\np:\r\np:1\r\np:0.5,0.8\r\np:\r\nj:0,1\r\nj:1,2\r\nj:0,2\r\nj:2,3,dx=1\r\nn:j=3,d=|\r\nn:d=Sin\r\nc:0,1",
        "//segments\n# keep me\nsegment repeat=2 { eye: Bearing limb alternating yaw=90 repeat=2 {\n"
        "swing size=20 gate=eye - 2*eye'*stroke } }\nsegment"};
    std::map<Kind, int> done;
    for (int seed = 0; seed < 24; ++seed) {
        Rng rng(seed);
        write(starts[seed % starts.size()]);
        const Format format = must(format_of(text()));
        std::vector<std::string> history{text()};
        for (int i = 0; i < 30; ++i) {
            const Model before = *studio.document.model();
            Gesture gesture = random_gesture(before, rng);
            SCOPED_TRACE(history.back() + "\ngesture " + std::to_string(static_cast<int>(gesture.kind)) + " on " +
                         std::to_string(gesture.index));
            // A drag passes through other places on its way.
            std::ignore = studio.drag(gesture);
            gesture.aim.point.z -= 0.4;
            std::ignore = studio.drag(gesture);
            studio.builder.let_go();
            if (text() == history.back()) continue;
            history.push_back(text());
            ++done[gesture.kind];

            const Model grown = must(parse_genotype(text()));
            ASSERT_EQ(must(format_of(text())), format);
            ASSERT_EQ(studio.stage.soloist()->model().parts, grown.parts);
            ASSERT_EQ(studio.stage.soloist()->model().brain, grown.brain);
            ASSERT_EQ(text().find("# keep me") != std::string::npos, format != Format::f1);
            expect_effect(gesture, format, before, grown);
        }
        for (; history.size() > 1; studio.document.editor.undo(), history.pop_back()) ASSERT_EQ(text(), history.back());
        ASSERT_EQ(text(), history.back());
    }
    for (int kind = 0; kind <= static_cast<int>(Kind::weigh); ++kind)
        EXPECT_GE(done[static_cast<Kind>(kind)], 10) << kind;
}

TEST_F(Bench, TypingAndGesturesShareOneHistoryAndADragDoesNotUndoWhatWasTyped) {
    must(studio.drag({Kind::pull, 1, {{2, 0, 0}}}));
    EXPECT_EQ(studio.selected, (Piece{Piece::Kind::joint, 1}));
    write("XXX");
    EXPECT_HOLDS(refusal(studio.drag({Kind::pull, 1, {{1, 1, 0}}})), "has changed");
    for (const char* earlier : {"XX", "X"}) {
        studio.document.editor.undo();
        EXPECT_EQ(text(), earlier);
    }
}

TEST_F(Bench, APieceThatIsGoneByTheTimeOfTheClickIsNotSelected) {
    studio.select({Piece::Kind::joint, 1});
    EXPECT_EQ(studio.selected, Piece{});
}

TEST_F(Bench, ANameThatWasChosenOutlastsSavingUnderAnother) {
    studio.document.rename("Rex", "");
    must(studio.save_document(scratch.path("first.gen")));
    studio.open({scratch.path("first.gen")});
    must(studio.save_document(scratch.path("second.gen")));
    EXPECT_EQ(must(read_source(scratch.path("second.gen"))).entries.at(0).name(), "Rex");
}

TEST_F(Bench, ALinkNeitherReplacesUnsavedWorkNorKeepsTheWindowWaiting) {
    const std::string link = studio.own_pool();
    write("XXX");
    studio.take_link(link);
    EXPECT_EQ(text(), "XXX");
    EXPECT_EQ(studio.library.items().at(0).input.entry.genotype(), "X");
    write(std::string(300, 'X'));
    studio.take_link(studio.own_pool());
    EXPECT_HOLDS(studio.notices.back().text, "at most 200 parts");
    write(std::string(20, 'X'));
    studio.settings.simulation.contest = {.game = ContestSettings::Game::sumo, .creatures = 16};
    studio.document.move_to(studio.settings, true);
    studio.notices.clear();
    studio.take_link(studio.own_pool());
    EXPECT_HOLDS(studio.notices.back().text, "at most 200 parts");
}

TEST_F(Bench, EveryChampionFitsInALink) {
    for (const Input& champion : studio.examples.front().inputs) {
        studio.take_link(write_gene_pool({&champion.entry, 1}));
        EXPECT_EQ(studio.document.name(), champion.name);
    }
}

TEST_F(Bench, EveryTemplateMovesAndTakesGestures) {
    ASSERT_EQ(studio.templates().size(), 4U);
    for (const Input& one : studio.templates()) {
        const TrialResult life = run_trial(must(one.grow()), one.settings->simulation, one.settings->seed);
        EXPECT_GT(life.measures.speed, 0.5) << one.name;
        studio.show(one);
        studio.perform({.kind = Kind::add_neuron, .class_name = "T"});
        EXPECT_HOLDS(text(), "[T]");
    }
}

TEST_F(Bench, ANameAndAnAuthorGoIntoRunsFilesRacesAndWorlds) {
    write("X[Sin]X[|,-1:0.3]");
    studio.document.rename("Rex 2", "=Anna");
    studio.evolve_brain();
    ASSERT_TRUE(eventually([&] {
        studio.update(0.1);
        return !studio.laboratory.evolver.is_running() && studio.staged_id != 0;
    }));
    const Credit credit{"Rex 2", "=Anna"};
    EXPECT_EQ(studio.document.credit(), credit);
    EXPECT_EQ(studio.document.model()->joints.size(), 2U);
    EXPECT_EQ(credit_of(must(read_source(scratch.path("runs/Rex-2-1/best.gen"))).entries.at(0)), credit);

    must(studio.save_document(scratch.path("other.gen")));
    const Finished again = run_phasmid({"run", "brain.toml", "--set", "genotype.start=" + scratch.path("other.gen"),
                                        "--set", "search.evaluations=20", "-o", scratch.path("again")});
    ASSERT_EQ(again.status, 0) << again.err;
    EXPECT_EQ(credit_of(must(read_source(scratch.path("again/best.gen"))).entries.at(0)), credit);

    studio.race_own();
    EXPECT_HOLDS(write_csv(studio.stage.race().table()), ",'=Anna,");

    studio.open({scratch.write("pen.toml", "extends = 'ecosystem.toml'\necosystem.founders = 1")});
    must(studio.ecosystem_view.drop({5, 5}, studio.document.to_entry()));
    must(studio.ecosystem_view.save(scratch.path("pen.world")));
    must(studio.ecosystem_view.load(scratch.path("pen.world")));
    EXPECT_EQ(studio.ecosystem_view.ecosystem().inhabitants.back().genes->credit, credit);
    EXPECT_EQ(studio.ecosystem_view.ecosystem().inhabitants.front().genes->credit, Credit{});
}

TEST_F(Bench, AFolderRacesOneWinnerForEachFileAndNamesTheFileThatIsBroken) {
    std::filesystem::create_directory(scratch.path("class"));
    const std::string walker{quadruped};
    scratch.write("class/anna.gen",
                  "org:\nname:Dud\ngenotype:X\nfitness:0\n\norg:\nname:Ace\nfitness:1\ngenotype:" + walker);
    scratch.write("class/ben.TXT", "XX");
    scratch.write("class/cleo.gen", "org:\nname:Copy\nauthor:Cleo C.\ngenotype:" + walker);
    scratch.write("class/dan.gen", "org:\ngenotype:X(Z");
    scratch.write("class/photo.png", "no creature");
    studio.open({scratch.path("class")});
    EXPECT_HOLDS(studio.notices.at(0).text, "dan.gen");

    const Race& race = studio.stage.race();
    const Table table = race.table();
    ASSERT_EQ(table.size(), 4U);
    const std::string metres = format_real(race.length);
    EXPECT_EQ(table[1], (std::vector<std::string>{"1", "Ace", "anna", table[2][3], metres}));
    EXPECT_EQ(table[2][2], "Cleo C.");
    EXPECT_EQ(table[3], (std::vector<std::string>{"3", "ben", "", "", "0"}));

    // It crosses the line that is drawn at the time that the table gives.
    const auto finish = static_cast<int>(std::lround(parse_real(table[1][3]).value_or(0) * steps_per_second));
    studio.stage.is_playing = false;
    for (const int step : {finish - 1, finish}) {
        studio.stage.seek(step);
        while (studio.stage.step() != step) studio.update(0);
        const Replay& ace = studio.stage.replays().front();
        EXPECT_EQ(ace.placement(ace.pose().centre).x >= race.length, step == finish);
    }
}

TEST_F(Bench, RecentFilesAreListedOnceNewestFirstWhileTheyExist) {
    for (const char* name : {"a.txt", "b.txt", "c.txt", "a.txt"}) studio.open({scratch.write(name, "XX")});
    studio.open({"X"});
    std::filesystem::remove(scratch.path("b.txt"));
    std::string names;
    for (const std::filesystem::path& path : studio.recent_files.list()) names += path.stem().string();
    EXPECT_EQ(names, "ac");
}

TEST(SettingSearch, TakesWordsInAnyOrderAndPutsKeysBeforeHelp) {
    EXPECT_EQ(search_settings(" Level  WATER").at(0)->key, "world.water_level");
    EXPECT_EQ(search_settings("what stays as it starts").at(0)->key, "mutation.freeze");
    EXPECT_TRUE(search_settings("water zebra").empty());
}

}  // namespace
}  // namespace phasmid::test
