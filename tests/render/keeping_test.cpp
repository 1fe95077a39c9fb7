// The studio loses no work, and no creature's world.
#include <algorithm>

#include <gtest/gtest.h>

#include "base/format.h"
#include "genotype/pool/source.h"
#include "render/studio/state/winners.h"
#include "render/studio/state/workspace.h"
#include "render/studio/state/world_presets.h"
#include "render/studio/ui/keys.h"
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

class Keeping : public InEmptyFolder {
protected:
    Keeping() { reopen(); }

    void reopen() {
        studio.reset();
        studio.emplace(scratch.path("drafts"), SettingLayers{});
        studio->laboratory.runs_folder = scratch.path("runs");
        studio->greet();
    }

    const Input& champion(std::string_view name) {
        return *std::ranges::find(studio->examples.front().inputs, name, &Input::name);
    }

    void type(std::string_view genotype) {
        studio->document.editor.replace_all(genotype);
        studio->update(0);
    }

    void press(std::string_view preset) {
        std::ranges::find(world_presets(), preset, &WorldPreset::name)->apply_to(studio->settings);
        studio->restage();
    }

    const WorldSettings& world() { return studio->settings.simulation.world; }

    std::optional<Workspace> studio;
};

TEST_F(Keeping, SaveAsksUnlessTheFileHoldsOnlyThisGenotypeAsItWasRead) {
    const auto saves_unasked = [&](const std::string& name, const std::string& bytes) {
        studio->document.load(make_entry("", bytes), "", scratch.write(name, bytes));
        return studio->document.can_save_unasked();
    };
    EXPECT_FALSE(saves_unasked("pic.png", "\x89PNG"));
    EXPECT_FALSE(saves_unasked("notes.txt", "milk and eggs"));
    EXPECT_TRUE(saves_unasked("mine.txt", "XX"));
    scratch.write("mine.txt", "XXX");
    EXPECT_FALSE(studio->document.can_save_unasked());

    output_of({"run", brief(), "-o", "r"});
    EXPECT_HOLDS(refusal(studio->document.save(scratch.path("r/best.gen"))), "part of a run");
    EXPECT_HOLDS(refusal(studio->document.append_to(scratch.path("r/best.gen"))), "part of a run");
}

TEST_F(Keeping, ACreatureIsSavedAddedAndRecoveredWithItsWorld) {
    studio->show(champion("Eel"));
    EXPECT_FALSE(studio->document.is_modified());
    must(studio->document.save(scratch.path("eel.gen")));
    scratch.write("pool.gen", "org:\ngenotype:X\n");
    must(studio->document.append_to(scratch.path("pool.gen")));
    EXPECT_GT(parse_json(output_of({"eval", "eel.gen", "--json"}))["speed"].number, 5);
    EXPECT_GT(parse_json(output_of({"eval", "pool.gen", "--pick", "1", "--json"}))["speed"].number, 5);

    studio->open({scratch.path("eel.gen")});
    EXPECT_EQ(world().water_level, 20);
    EXPECT_TRUE(studio->document.can_save_unasked());
    press("Moon");
    EXPECT_TRUE(studio->document.is_modified());
    EXPECT_EQ(studio->document.to_entry().object.find("fitness"), nullptr);
    reopen();
    EXPECT_EQ(world().gravity, 1.62);
}

TEST_F(Keeping, EvolvingFromACreatureUsesItsWorldAndTheSeedThatIsShown) {
    studio->show(champion("Eel"));
    studio->laboratory.settings.seed = 1'000'000;
    studio->evolve_from_stage();
    const Settings& run = *studio->laboratory.watch->view().settings;
    EXPECT_EQ(run.simulation.world.water_level, 20);
    EXPECT_EQ(run.maximize, champion("Eel").settings->maximize);
    EXPECT_EQ(run.seed, 1'000'000);
    EXPECT_NE(studio->laboratory.settings.seed, run.seed);
}

TEST_F(Keeping, TheChampionStaysOnStageWhileAFileIsChosen) {
    studio->start_evolution();
    studio->is_choosing_file = true;
    ASSERT_TRUE(eventually([&] {
        studio->update(1);
        return !studio->library.items().empty();
    }));
    EXPECT_EQ(studio->document.name(), "Hunter");
    studio->is_choosing_file = false;
    studio->update(0);
    EXPECT_HOLDS(studio->document.name(), "walk-1 #");
}

TEST_F(Keeping, AClimateAndALandscapeCombineAndBreedingFollows) {
    studio->tab = Tab::breed;
    studio->update(0);
    const std::string mutant = studio->nursery.pens[0].genotype;
    press("Moon");
    press("Hills");
    EXPECT_TRUE(world().gravity == 1.62 && world().landscape.map);
    press("Ice");
    EXPECT_TRUE(world().gravity == 9.81 && world().landscape.map);
    studio->update(0);
    EXPECT_EQ(studio->nursery.pens[0].stage.soloist()->figure().settings.world.friction, 0.05);
    EXPECT_EQ(studio->nursery.pens[0].genotype, mutant);
}

TEST_F(Keeping, BreedingGoesBackOnlyOverChosenChildren) {
    type("X(X");
    type("X(X,X)");
    studio->tab = Tab::breed;
    studio->update(0);
    EXPECT_FALSE(studio->nursery.can_go_back());
    type(studio->nursery.choose(0));
    ASSERT_TRUE(studio->nursery.can_go_back());
    type(studio->nursery.go_back());
    EXPECT_EQ(studio->nursery.parent(), "X(X,X)");
    EXPECT_FALSE(studio->nursery.can_go_back());
}

TEST_F(Keeping, AHeldMuscleStaysHeldThroughAnEdit) {
    type("XX[|]");
    studio->stage.soloist()->hold(0, 0.2);
    type("XX[@]");
    EXPECT_EQ(studio->stage.soloist()->holds(), (std::map<int, double>{{0, 0.2}}));
}

TEST_F(Keeping, ASwimmerRacesInWaterAndTheResultStays) {
    for (const char* name : {"Eel", "Strider"}) studio->library.add(champion(name));
    for (Library::Item& item : studio->library.items()) item.is_chosen = true;
    studio->race_chosen();
    const Scene scene = studio->stage.scene({});
    const Replay& eel = studio->stage.replays().front();
    EXPECT_FALSE(scene.water_level);
    const Capsule water = std::ranges::max(scene.capsules, {}, &Capsule::radius);
    for (const Vec3& part : eel.pose().positions)
        EXPECT_LT(glm::distance(eel.placement(part), water.from), water.radius);

    while (studio->stage.step() < studio->stage.length()) studio->update(0.2);
    for (int i = 0; i < 20; ++i) studio->update(0.2);
    EXPECT_EQ(studio->stage.step(), studio->stage.length());
}

TEST_F(Keeping, SeveralRunsFilesGiveOneNamedWinnerEach) {
    output_of({"run", brief(), "-o", "anna"});
    output_of({"run", "brief.toml", "--seed", "2", "-o", "r"});
    studio->open({scratch.path("anna/best.gen"), scratch.write("ben.gen", contents("r/best.gen"))});
    const std::vector<Library::Item>& items = studio->library.items();
    ASSERT_EQ(items.size(), 2U);
    EXPECT_EQ(items[0].input.name + " " + items[1].input.name, "anna ben");
    ASSERT_TRUE(eventually([&] {
        studio->update(0);
        return items[1].score.has_value();
    }));
    EXPECT_EQ(items[1].score->fitness, summary_of("r")["best_fitness"].number);

    const auto entry = [](int number, int seed) {
        return fmt::format("org:\nname:creature {0}\ngenotype:X\nnum:{0}\ngnum:1\nphasmid_settings:seed={1}\n\n",
                           number, seed);
    };
    studio->open({scratch.write("two-runs.gen", entry(900, 1) + entry(300, 2))});
    EXPECT_EQ(items.size(), 4U);
}

TEST_F(Keeping, TheWinnerOfARunInStagesIsItsChampionThoughEasierStagesScoredMore) {
    output_of({"run", "walk.toml", "--set", "search.evaluations=1000", "-o", "r"});
    const std::string file = scratch.write("anna.gen", contents("r/best.gen"));
    const std::vector<PoolEntry> entries = must(read_source(file)).entries;
    const auto fitness = [](const PoolEntry& entry) { return std::stod(entry.object.find("fitness")->value); };
    ASSERT_LT(fitness(entries.at(0)), fitness(std::ranges::max(entries, {}, fitness)));

    std::vector<Input> inputs;
    inputs.reserve(entries.size());
    for (const PoolEntry& entry : entries) inputs.push_back({entry, std::string{entry.name()}, nullptr});
    EXPECT_EQ(winner_of(inputs).entry.genotype(), entries[0].genotype());
    EXPECT_EQ(keep_winners(inputs).size(), 1U);

    inputs = {inputs.at(static_cast<std::size_t>(std::ranges::max_element(entries, {}, fitness) - entries.begin())),
              inputs[0]};
    EXPECT_EQ(winner_of(inputs).entry.genotype(), entries[0].genotype()) << "however few are left, in any order";
    inputs[1].entry = make_entry("my own", "XX");
    inputs[1].entry.object.file = file;
    EXPECT_EQ(keep_winners(inputs).size(), 2U) << "a former champion that was picked out stays";
}

TEST_F(Keeping, ASecondStudioLeavesTheFirstItsDraft) {
    type("XXXXXXX");
    must(studio->document.keep_draft());
    {
        Workspace second{scratch.path("drafts"), {}};
        second.greet();
        second.document.editor.replace_all("X(X,X)");
        must(second.document.keep_draft());
    }
    must(studio->document.keep_draft());
    std::string kept;
    for (const auto& file : std::filesystem::directory_iterator{scratch.path("drafts")})
        kept += file.path().extension() == ".gen" ? contents_of(file.path()) : "";
    EXPECT_HOLDS(kept, "genotype:XXXXXXX");
    EXPECT_HOLDS(kept, "genotype:X(X,X)");
}

TEST_F(Keeping, AMindIsKeptInAPoolOfEitherCaseAndInTheNursery) {
    studio->open({"founder.gen"});
    must(studio->save_document(scratch.path("MINE.GEN")));
    EXPECT_HOLDS(contents("MINE.GEN"), "mind:");
    must(studio->save_document(scratch.path("mine.txt")));
    EXPECT_HOLDS(studio->notices.back().text, "keeps its mind");
    studio->breed();
    for (const Nursery::Pen& pen : studio->nursery.pens) EXPECT_TRUE(pen.stage.replays().front().model().mind);
}

TEST_F(Keeping, ALifeThatOutlastsTheTimelineBeginsAgain) {
    studio->settings.simulation.trial.duration = 1;
    studio->settings.simulation.trial.until_death = true;
    studio->restage();
    while (studio->stage.step() < studio->stage.length()) studio->update(0.2);
    for (int i = 0; i < 50 && studio->stage.step() == studio->stage.length(); ++i) studio->update(0.2);
    EXPECT_LT(studio->stage.step(), studio->stage.length());
}

TEST(Shortcuts, GoByWhatAKeyTypesUnlessThatIsNotLatin) {
    EXPECT_EQ(shortcut_character("'", 'q'), '\'');
    EXPECT_EQ(shortcut_character(".", 'e'), '.');
    EXPECT_EQ(shortcut_character("q", 'x'), 'q');
    EXPECT_EQ(shortcut_character("é", 'w'), '\0');
    EXPECT_EQ(shortcut_character("&", '1'), '1');
    EXPECT_EQ(shortcut_character("ы", 's'), 's');
    EXPECT_EQ(shortcut_character("", ' '), ' ');
}

}  // namespace
}  // namespace phasmid::test
