// Drives the real window, on a virtual display of its own, as a user would.
#include <csignal>
#include <regex>

#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/store/archive.h"
#include "engine/store/ecosystem_file.h"
#include "genotype/pool/source.h"
#include "tests/render/pixels.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/models.h"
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
    void launch(const std::string& input = {}, const std::string& evaluations = "100") {
        std::vector<std::string> command =
            phasmid_command({"view", "--scale", "1", "--set", "search.evaluations=" + evaluations});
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

    struct Point {
        int x = 0;
        int y = 0;
    };

    /// Dear ImGui sees only where the mouse is, and whether its button is down, once in each frame.
    void drag(Point from, Point to) {
        for (const auto& [point, button] : {std::pair{from, "mousedown"}, {to, "mouseup"}}) {
            xdotool({"mousemove", "--window", window, std::to_string(point.x), std::to_string(point.y), "sleep", "0.4",
                     button, "1", "sleep", "0.4"});
        }
    }

    void click(Point point) { drag(point, point); }

    std::string title() { return xdotool({"getwindowname", window}); }

    bool title_becomes(const std::string& ending) {
        return eventually([&] { return title().ends_with(ending + " - Phasmid\n"); });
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
    EXPECT_TRUE(eventually([&] { return std::regex_search(title(), std::regex{"^mine \\d+ "}); }));

    xdotool({"key", "ctrl+q"});
    const Finished finished = studio->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_HOLDS(contents_of(scratch.path("phasmid-1.mp4")), "moov");
}

TEST_F(RealWindow, TheMouseAloneBuildsAWalkerNamesItRacesItAndSavesAGif) {
    constexpr Point bend{35, 493};
    constexpr Point mirror{60, 570};
    ASSERT_NO_FATAL_FAILURE(launch("", "1200"));
    // Build, One stick, Top; a longer back, and a hip at each end.
    for (const Point button : {Point{90, 118}, {50, 618}, {455, 47}}) click(button);
    drag({850, 252}, {920, 252});
    drag({777, 252}, {777, 150});
    drag({965, 252}, {965, 135});
    for (const Point hip : {Point{777, 190}, {965, 190}}) drag(bend, hip);
    // In 3D, a shin with a muscle under each hip; then both legs are mirrored.
    click({417, 47});
    for (const Point knee : {Point{841, 181}, {1000, 230}}) {
        drag(knee, {knee.x - 2, knee.y + 75});
        drag(bend, {knee.x - 1, knee.y + 38});
        click({knee.x - 1, knee.y + 38});
        click(mirror);
    }
    click({198, 84});   // The dice.
    click({160, 441});  // Keep my body, evolve its brain.

    const std::string name = title().substr(0, title().find_first_of(" *"));
    const std::string run = scratch.path("runs/" + name + "-1/");
    ASSERT_TRUE(eventually([&] {
        return std::filesystem::exists(run + "summary.json") &&
               parse_json(contents_of(run + "summary.json"))["evaluations"].number == 1200;
    }));
    const Model built = grow(must(read_run(run)).settings.start.at(0));
    EXPECT_EQ(built.joints.size(), 9U);
    EXPECT_EQ(acting_muscles(built).size(), 8U);
    EXPECT_EQ(std::ranges::count_if(built.parts, [](const Part& part) { return part.position.z < -0.5; }), 4);
    const PoolEntry champion = must(read_source(run + "best.gen")).entries.at(0);
    EXPECT_GT(run_trial(must(parse_entry(champion)), {}, 1).measures.speed, 0.5);
    ASSERT_TRUE(title_becomes(std::string{champion.name()}));

    // Genotype, Race it, Save the table, GIF.
    for (const Point button : {Point{50, 48}, {340, 425}, {1080, 168}, {1250, 697}}) click(button);
    ASSERT_TRUE(appears("phasmid-1.csv"));
    EXPECT_HOLDS(contents_of(scratch.path("phasmid-1.csv")), "," + std::string{champion.name()} + ",");
    ASSERT_TRUE(appears("phasmid-1.gif"));
    EXPECT_EQ((Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=width,nb_read_frames",
                        "-of", "csv=p=0", scratch.path("phasmid-1.gif")}}
                   .wait()
                   .out),
              "640,100\n");
}

TEST_F(RealWindow, AWireIsDraggedBetweenNeuronsAndItsSliderEditsTheText) {
    ASSERT_NO_FATAL_FAILURE(launch(scratch.write("mine.txt", "X[Sin]X[|]")));
    drag({625, 602}, {755, 602});
    drag({1130, 540}, {1270, 540});
    xdotool({"key", "ctrl+s"});
    EXPECT_TRUE(eventually([&] { return contents_of(scratch.path("mine.txt")) == "X[Sin]X[|,-1:1]\n"; }));
    // The Undo button changes the text in the middle of a frame.
    click({225, 118});
    click({225, 118});
    click({280, 118});
    xdotool({"key", "ctrl+s"});
    EXPECT_TRUE(eventually([&] { return contents_of(scratch.path("mine.txt")) == "X[Sin]X[|,-1:0.2]\n"; }));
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
