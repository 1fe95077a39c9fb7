// Drives the real window, on a virtual display of its own, as a user would.
#include <csignal>

#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/store/archive.h"
#include "engine/store/ecosystem_file.h"
#include "genotype/pool/source.h"
#include "tests/render/pixels.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        if (Process{{"sh", "-c", "command -v Xvfb && command -v xdotool"}}.wait().status != 0)
            GTEST_SKIP() << "no Xvfb or xdotool";
        server.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten",
                                                "tcp", "-noreset"});
        ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); })) << server->err();
        display = "DISPLAY=:" + std::string{trim(server->out())};
    }

    void TearDown() override {
        studio.reset();
        if (!server) return;
        server->send(SIGTERM);
        server->wait();
    }

    /// Mesa leaks a little as it is unloaded, so a sanitized build is told not to look for leaks.
    void launch(const std::string& input = {}) {
        std::vector<std::string> command = phasmid_command({"view", "--scale", "1", "--set", "search.evaluations=100"});
        command.insert(command.begin(),
                       {"env", display, "ASAN_OPTIONS=detect_leaks=0", "XDG_STATE_HOME=" + scratch.path("state")});
        if (!input.empty()) command.push_back(input);
        studio.emplace(command, "", scratch.path());
        ASSERT_TRUE(eventually([&] { return !(window = trim(xdotool({"search", "--name", " - Phasmid$"}))).empty(); }))
            << studio->err();
        xdotool({"windowfocus", "--sync", window});
    }

    std::string xdotool(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"env", display, "xdotool"});
        return Process{arguments}.wait().out;
    }

    bool title_becomes(const std::string& ending) {
        return eventually([&] { return xdotool({"getwindowname", window}).ends_with(ending + " - Phasmid\n"); });
    }

    bool appears(const std::string& name) {
        return eventually([&] { return std::filesystem::exists(scratch.path(name)); });
    }

    /// Of the blue z axes, in a picture that the studio takes.
    int axis_pixels_in(const std::string& name) {
        xdotool({"key", "F12"});
        return appears(name) ? count_axis_pixels(read_png(scratch.path(name)), 2) : -1;
    }

    Scratch scratch;
    std::optional<Process> server;
    std::optional<Process> studio;
    std::string display;
    std::string window;
};

TEST_F(RealWindow, TypesBreaksMendsTogglesAxesSavesAndEvolves) {
    const std::string genotype = "X(X,X[Sin][TanH,-1:2][|,-1:0.5])";
    ASSERT_NO_FATAL_FAILURE(launch());
    xdotool({"mousemove", "--window", window, "200", "200", "click", "1", "sleep", "0.5", "key", "ctrl+1", "ctrl+a",
             "type", genotype});
    ASSERT_TRUE(title_becomes("*"));
    xdotool({"key", "Left", "type", "?"});
    ASSERT_TRUE(title_becomes("* (invalid)"));
    xdotool({"key", "BackSpace"});
    ASSERT_TRUE(title_becomes("*"));

    xdotool({"key", "Escape"});
    EXPECT_EQ(axis_pixels_in("phasmid-1.png"), 0);
    xdotool({"key", "a"});
    EXPECT_GT(axis_pixels_in("phasmid-2.png"), 50);

    xdotool({"key", "ctrl+s", "type", "mine.gen"});
    xdotool({"key", "Return"});
    ASSERT_TRUE(title_becomes("mine"));
    EXPECT_EQ(must(read_source(scratch.path("mine.gen"))).entries.at(0).genotype(), genotype);

    xdotool({"key", "shift+F12", "shift+F5"});
    ASSERT_TRUE(appears("runs/mine-1/summary.json"));
    EXPECT_TRUE(eventually([&] {
        return parse_json(contents_of(scratch.path("runs/mine-1/summary.json")))["evaluations"].number == 100;
    }));
    EXPECT_HOLDS(contents_of(scratch.path("runs/mine-1/experiment.toml")), genotype);
    EXPECT_TRUE(eventually([&] { return xdotool({"getwindowname", window}).starts_with("mine-1 #"); }));

    xdotool({"key", "ctrl+q"});
    const Finished finished = studio->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_HOLDS(contents_of(scratch.path("phasmid-1.mp4")), "moov");
}

TEST_F(RealWindow, AClickOnTheMapPutsThatEliteOnStage) {
    const std::string experiment =
        scratch.write("map.toml",
                      "genotype.start = ['X', 'XX']\ntrial = {duration = 0.25, settle = 0}\n"
                      "search = {algorithm = 'map-elites', population = 10, evaluations = 60}\n"
                      "map = {axes = ['parts'], low = [1.5], high = [3.5], cells = [2]}\n");
    ASSERT_EQ(run_phasmid({"run", experiment, "--out", scratch.path("niches")}).status, 0);
    RunFolder run = must(read_run(scratch.path("niches")));
    const Archive archive = must(read_archive(run));
    ASSERT_EQ(archive.entries.size(), 2);

    ASSERT_NO_FATAL_FAILURE(launch("niches"));
    for (const Archive::Entry& elite : archive.entries) {
        xdotool({"mousemove", "--window", window, elite.cell.at(0) == 0 ? "100" : "300", "500", "sleep", "0.3", "click",
                 "1"});
        EXPECT_TRUE(title_becomes("niches #" + std::to_string(elite.child.individual.id)));
    }
}

TEST_F(RealWindow, ALivingWorldTakesFoodFromTheHandAndIsSaved) {
    ASSERT_NO_FATAL_FAILURE(
        launch(scratch.write("pen.toml", "extends = 'ecosystem.toml'\necosystem.founders = 1\nfood.count = 0")));
    // The Hand page, its button for food, and a place in the world.
    for (const auto& [x, y] : {std::pair{"195", "137"}, {"50", "206"}, {"830", "450"}})
        xdotool({"mousemove", "--window", window, x, y, "sleep", "0.4", "click", "1", "sleep", "0.4"});
    xdotool({"key", "ctrl+s"});
    ASSERT_TRUE(appears("phasmid-1.world"));
    const Ecosystem saved = must(load_world(scratch.path("phasmid-1.world"))).ecosystem;
    EXPECT_GT(saved.time(), 0);
    EXPECT_EQ(take_census(saved).food, 1);
}

TEST_F(RealWindow, ExportsALifeAsGltf) {
    ASSERT_NO_FATAL_FAILURE(launch());
    xdotool({"key", "ctrl+e"});
    ASSERT_TRUE(appears("phasmid-1.glb"));
    EXPECT_HOLDS(contents_of(scratch.path("phasmid-1.glb")), "\"name\":\"Hunter\"");
}

TEST_F(RealWindow, UnsavedWorkSurvivesACrash) {
    ASSERT_NO_FATAL_FAILURE(launch());
    xdotool({"key", "ctrl+n", "type", "X(X,LX)"});
    ASSERT_TRUE(eventually([&] {
        return Process{{"grep", "-rqF", "--include=*.gen", "X(X,LX)", scratch.path("state")}}.wait().status == 0;
    }));
    studio.reset();
    ASSERT_NO_FATAL_FAILURE(launch());
    ASSERT_TRUE(title_becomes("Untitled*"));
    xdotool({"key", "ctrl+s", "type", "back.txt"});
    xdotool({"key", "Return"});
    ASSERT_TRUE(appears("back.txt"));
    EXPECT_EQ(contents_of(scratch.path("back.txt")), "X(X,LX)\n");
}

}  // namespace
}  // namespace phasmid::test
