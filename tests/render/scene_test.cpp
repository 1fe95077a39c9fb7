#include <gtest/gtest.h>

#include "engine/sim/looks/coat.h"
#include "genotype/variation/variation.h"
#include "render/play/picking.h"
#include "render/play/replay.h"
#include "render/scene/flesh.h"
#include "render/scene/object_look.h"
#include "render/scene/offscreen_renderer.h"
#include "tests/render/pixels.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

Replay cast(std::string_view genotype, std::initializer_list<std::string> assignments = {}) {
    return {"", std::make_shared<const Model>(grow(genotype)), settings_with(assignments).simulation, 1};
}

Scene scene_of(const Replay& replay, const Overlays& overlays = {}) {
    Scene scene;
    add_figure(scene, replay.figure(), overlays);
    return scene;
}

std::pair<int, int> pixel_of(const Image& image, const Camera& camera, const Vec3& point) {
    const ViewPoint seen = camera.project(point).value();
    return {static_cast<int>(0.5 * (1 + seen.x) * image.width), static_cast<int>(0.5 * (1 - seen.y) * image.height)};
}

TEST(Scenery, ABlockHidesWhatIsBehindItAndAPitShowsWhatIsInIt) {
    const auto shows_ball = [](const std::string& map, const Vec3& ball, double pitch) {
        const Scene scene{.capsules = {{ball, ball, 0.5, axis_colour(0), 1}},
                          .landscape = settings_with({"terrain.style=blocks", "terrain.size=6", "terrain.map=" + map})
                                           .simulation.world.landscape};
        const Camera camera{.target = ball, .yaw = 0, .pitch = pitch, .distance = 20};
        return axis_at(must(OffscreenRenderer::open(64, 36))->develop(scene, camera), 32, 18) == 0;
    };
    EXPECT_TRUE(shows_ball("", {-5, 0, 1}, 0));
    EXPECT_FALSE(shows_ball("m 1 1 8", {-5, 0, 1}, 0));
    EXPECT_FALSE(shows_ball("", {0, 0, -2}, 1.2));
    EXPECT_TRUE(shows_ball("m 1 1 2", {0, 0, -2}, 1.2));
    EXPECT_FALSE(shows_ball("m 1 1 2", {0, 0, -2}, 0.2));
}

TEST(Scenery, ABoxHidesWhatIsBehindItAndARampOnlyWithItsHighEnd) {
    const auto shows_ball = [](Shape shape, double y) {
        const Vec3 ball{-5, y, 1.5};
        Scene scene{.capsules = {{ball, ball, 0.6, axis_colour(0), 1}}};
        const Object object{.shape = shape, .size = {6, 1, 3}};
        const Frame across = frame_from_angles({0, 0, 1.5708});
        add_object(scene, {object, across * centre_of(object), across});
        const Camera camera{.target = ball, .yaw = 0, .pitch = 0, .distance = 20};
        return axis_at(must(OffscreenRenderer::open(64, 36))->develop(scene, camera), 32, 18) == 0;
    };
    EXPECT_TRUE(shows_ball(Shape::box, -4));
    EXPECT_FALSE(shows_ball(Shape::box, -2));
    EXPECT_TRUE(shows_ball(Shape::ramp, -2));
    EXPECT_FALSE(shows_ball(Shape::ramp, 2));
}

TEST(Replays, AnObjectIsPickedAndDraggedAndGoesTheSameWayAgain) {
    for (const std::string mass : {"2", "0"}) {
        Replay replay = cast("X", {"boxes.places=[5, 0, 0]", "boxes.mass=" + mass});
        const Camera camera{.target = {5, 0, 0.5}, .yaw = 0, .pitch = 0.8, .distance = 12};
        EXPECT_FALSE(object_under(replay.trial().arena(), camera.ray_through({0.5, 0})));
        const ObjectHit hit = object_under(replay.trial().arena(), camera.ray_through({0, 0})).value();
        const Grab grab = Grab::of_object(camera, camera.ray_through({0, 0}), replay.trial().arena(), hit);
        replay.pull_object(hit.index, grab.target(camera.ray_through({0.5, 0})));
        const auto centre_at = [&](int step) {
            replay.seek(step);
            replay.show(step);
            return replay.pose().objects[0].centre;
        };
        const Vec3 dragged = centre_at(120);
        EXPECT_NEAR(camera.project(dragged)->x, 0.5, 0.05) << mass;
        EXPECT_NEAR(centre_at(0).y, 0, 1e-3);
        EXPECT_EQ(centre_at(120), dragged);
    }
}

TEST(Camera, RaysAndProjectionAreInverses) {
    const Camera camera{.target = {3, -2, 1}, .yaw = 2, .pitch = 0.5, .aspect = 1.5};
    EXPECT_LT(glm::length(camera.project(camera.target).value()), 1e-12);
    const Ray ray = camera.ray_through({0.7, -0.4});
    EXPECT_LT(glm::distance(camera.project(ray.origin + 5.0 * ray.direction).value(), ViewPoint{0.7, -0.4}), 1e-12);
    EXPECT_FALSE(camera.project(ray.origin - ray.direction));
    EXPECT_GT(camera.project(camera.target + Vec3{0, 0, 1})->y, 0);
}

TEST(Camera, PanningMovesTheSceneWithTheMouse) {
    Camera camera{.target = {0, 0, 5}};
    camera.pan({0.2, -0.1});
    EXPECT_LT(glm::distance(camera.project({0, 0, 5}).value(), ViewPoint{0.2, -0.1}), 1e-12);
}

TEST(Camera, NeverFlipsSinksOrCollapses) {
    Camera camera;
    camera.orbit(0, 100);
    EXPECT_GT(camera.axes()[1].z, 0);
    camera.orbit(0, -200);
    EXPECT_GT(camera.eye().z, 0);
    camera.zoom(0);
    EXPECT_GT(camera.distance, 0.5);
}

TEST(Camera, FramingShowsEverythingFromAnySide) {
    const std::vector<Vec3> points{{-9, 0, 0}, {4, 7, 0}, {0, 1, 12}, {2, -3, 1}};
    for (int i = 0; i < 40; ++i) {
        Camera camera{.yaw = 0.7 * i, .pitch = 0.03 * i, .aspect = 0.5 + 0.05 * i};
        camera.frame(points);
        for (const Vec3& point : points) {
            const ViewPoint seen = camera.project(point).value();
            EXPECT_LT(std::max(std::abs(seen.x), std::abs(seen.y)), 1);
        }
    }
}

TEST(Camera, FollowsAtTheSamePaceAtAnyFrameRate) {
    Camera slow;
    Camera fast;
    slow.follow({8, 0, 2}, 0.1);
    for (int i = 0; i < 10; ++i) fast.follow({8, 0, 2}, 0.01);
    EXPECT_GT(slow.target.x, 1);
    EXPECT_LT(glm::distance(slow.target, fast.target), 1e-12);
}

TEST(Picking, FindsTheStickPartOrNeuronUnderTheRay) {
    const Scene scene = scene_of(cast("XX[@]"), {.sticks = true});
    const auto under = [&](double x, double y) {
        return pick(scene, {{x, y, 5}, {0, 0, -1}}, 0).value_or(Hit{}).piece;
    };
    EXPECT_EQ(under(-0.5, 0), (Piece{Piece::Kind::joint, 0}));
    EXPECT_EQ(under(1, 0), (Piece{Piece::Kind::part, 2}));
    EXPECT_EQ(under(0.62, 0), (Piece{Piece::Kind::neuron, 0}));
    EXPECT_EQ(under(0, 1), Piece{});
}

TEST(Picture, AxesPointWhereThePartsFrameSaysBeforeAndAfterItTurns) {
    const auto room = must(OffscreenRenderer::open(800, 600));
    Replay replay = cast("XX[*][@,-1:1]", {"world.gravity=0", "world.birth_height=2"});
    const Vec3 end{1, 0, 2};
    const Camera camera{.target = end, .yaw = -0.6, .pitch = 0.5, .distance = 3, .aspect = 4.0 / 3};
    // Afloat, each stick takes half of the half turn. A quarter turn about x takes y to z, and z to -y.
    for (const auto& [step, frame] :
         {std::pair{0, Frame{1}}, {240, Frame{Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, -1, 0}}}}) {
        replay.seek(step);
        replay.show(step);
        const Image image = room->develop(scene_of(replay, {.axes = true}), camera);
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_LT(glm::distance(replay.pose().frames[2][axis], frame[axis]), 0.01);
            for (const double share : {0.7, 1.0}) {
                const auto [x, y] = pixel_of(image, camera, end + share * axis_length * frame[axis]);
                EXPECT_EQ(axis_at(image, x, y), axis) << "step " << step;
            }
        }
        const auto [x, y] = pixel_of(image, camera, end - axis_length * frame[2]);
        EXPECT_EQ(axis_at(image, x, y), -1);
    }
    EXPECT_EQ(count_axis_pixels(room->develop(scene_of(replay), camera), 2), 0);
}

TEST(Picture, ShowsGeneColoursShadowsAndWater) {
    const auto room = must(OffscreenRenderer::open(400, 300));
    const Camera camera{.pitch = 1.2, .distance = 5, .aspect = 4.0 / 3};
    const auto colour_at = [&](const Scene& scene, const Vec3& point) {
        const Image image = room->develop(scene, camera);
        const auto [x, y] = pixel_of(image, camera, point);
        return Vec3{image.at(x, y)[0], image.at(x, y)[1], image.at(x, y)[2]};
    };
    for (const bool is_plain : {true, false}) {
        const Vec3 red = colour_at(scene_of(cast("DDDDggggbbbbXX"), {.sticks = is_plain}), {0, 0, 0.1});
        EXPECT_GT(red.r, 2 * red.g);
    }

    const Vec3 spot{0.9, 1.07, -ground_drop};
    const Vec3 ground = colour_at({}, spot);
    EXPECT_LT(colour_at({.capsules = {{{0, 0, 0.9}, {0, 0, 0.9}, 0.2}}}, spot).r, 0.8 * ground.r);
    const Vec3 flooded = colour_at({.water_level = 1}, spot);
    EXPECT_GT(flooded.b - flooded.r, ground.b - ground.r + 20);
}

TEST(Looks, MutantsWearNearlyTheirParentsCoatAndStrangersAnother) {
    const VariationSettings variation;
    Rng rng{5};
    const auto difference = [](const Model& a, const Model& b) {
        return glm::distance(coat_of(a).skin, coat_of(b).skin);
    };
    double among_kin = 0;
    double among_strangers = 0;
    for (int i = 0; i < 100; ++i) {
        const Offspring parent = must(random_founder(Format::segments, variation, rng));
        among_kin += difference(parent.model, must(mutate(parent.genotype, 1, variation, rng)).model);
        among_strangers += difference(parent.model, must(random_founder(Format::segments, variation, rng)).model);
    }
    EXPECT_LT(3 * among_kin, among_strangers);
}

TEST(Looks, EyesFollowWhatItAttendsToOnlyIfItCanSense) {
    const auto pupil_y = [](std::string_view genotype, double y) {
        const Replay replay = cast(genotype);
        Figure figure = replay.figure();
        figure.attention = Vec3{0, y, 0};
        Scene scene;
        add_flesh(scene, figure);
        return std::ranges::find(scene.capsules, rgb(0x17141C), &Capsule::colour)->from.y;
    };
    EXPECT_GT(pupil_y("XX[Bearing]", 9), pupil_y("XX[Bearing]", -9) + 0.03);
    EXPECT_EQ(pupil_y("XX[G]", 9), pupil_y("XX[G]", -9));
}

TEST(Looks, FinsUnfoldOnlyUnderWater) {
    EXPECT_TRUE(scene_of(cast("X(X,X,X)")).faces.empty());
    EXPECT_FALSE(scene_of(cast("X(X,X,X)", {"world.water_level=3"})).faces.empty());
}

TEST(Picture, TwoHundredCreaturesTakeAsManyDrawCallsAsOne) {
    const auto room = must(OffscreenRenderer::open(64, 64));
    const Replay replay = cast(quadruped);
    Scene scene = scene_of(replay);
    std::ignore = room->develop(scene, {});
    const std::int64_t for_one = room->renderer().draw_calls();
    for (int i = 1; i < 200; ++i) add_figure(scene, replay.figure(), {});
    std::ignore = room->develop(scene, {});
    EXPECT_GT(for_one, 0);
    EXPECT_EQ(room->renderer().draw_calls(), 2 * for_one);
}

TEST(RenderCommand, WritesEachFormatWithNoDisplay) {
    const Scratch scratch;
    for (const std::string name : {"a.png", "-a; b.gif", "a.mp4"}) {
        const Finished finished =
            Process{{"env", "-u", "DISPLAY", program_path(), "render", "XX[Sin][|,-1:1]", "--size", "321x181", "--axes",
                     "--duration", "0.5", "--fps", "10", "--output=" + name},
                    "",
                    scratch.path()}
                .wait();
        ASSERT_EQ(finished.status, 0) << finished.err;
        const Finished probed = Process{
            {"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=nb_read_frames", "-of", "csv=p=0",
             scratch.path(name)}}.wait();
        EXPECT_EQ(probed.out, name == "a.png" ? "1\n" : "5\n");
    }
    EXPECT_EQ(read_png(scratch.path("a.png")).width, 321);
    EXPECT_GT(count_axis_pixels(read_png(scratch.path("a.png")), 2), 0);
    EXPECT_HOLDS(run_phasmid({"render", "X", "-o", scratch.path("a.jpg")}).err, ".png, .gif or .mp4");
    EXPECT_HOLDS(run_phasmid({"render", "X", "-o", scratch.path("no/a.gif")}).err, "cannot write");
}

TEST(ViewCommand, WithNoDisplayPointsToRender) {
    const Finished finished = Process{{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", program_path(), "view"}}.wait();
    EXPECT_EQ(finished.status, 1);
    EXPECT_HOLDS(finished.err, "phasmid render");
}

TEST(Images, AreReframedAboutTheirMiddle) {
    const Image wide{3, 1, {1, 1, 1, 2, 2, 2, 3, 3, 3}};
    EXPECT_EQ(reframed(wide, 1, 3).pixels, (std::vector<std::uint8_t>{0, 0, 0, 2, 2, 2, 0, 0, 0}));
}

}  // namespace
}  // namespace phasmid::test
