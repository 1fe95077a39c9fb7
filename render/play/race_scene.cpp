#include "render/play/race_scene.h"

#include <algorithm>
#include <cmath>

#include "render/scene/object_look.h"

namespace phasmid {
namespace {

constexpr int podium_places = 3;
constexpr double paint_level = 0.01 - ground_drop;

/// A block for each of the first three, in a row beyond the finish with the winner's in the middle.
ObjectPose block_for(const Race& race, int rank) {
    const std::vector<int> ranking = race.ranking_at(race.last_step);
    const auto side_of = [&](int place) { return 1.5 * race.lanes[ranking[place]].radius + 0.8; };
    const double aside = rank == 0 ? 0 : (rank == 1 ? -0.5 : 0.5) * (side_of(0) + side_of(rank));
    const Vec3 size{side_of(rank), side_of(rank), (podium_places - rank) * (0.3 + 0.06 * side_of(0))};
    const double middle = (race.lanes.front().middle + race.lanes.back().middle) / 2;
    return {{.shape = Shape::box, .size = size},
            {race.length + 6 + side_of(0), middle + aside, size.z / 2 - ground_drop}};
}

/// -1 unless it is on the podium.
int podium_rank(const Race& race, int lane, double step) {
    if (!race.has_track || step < race.last_step) return -1;
    const std::vector<int> ranking = race.ranking_at(step);
    const auto rank = static_cast<int>(std::ranges::find(ranking, lane) - ranking.begin());
    return rank < podium_places ? rank : -1;
}

void add_line(Scene& scene, const Vec2& from, const Vec2& to, float opacity) {
    const int pieces = static_cast<int>(std::ceil(glm::distance(from, to) / 5));
    const Vec3 stride{(to - from) / static_cast<double>(pieces), 0};
    for (int i = 0; i < pieces; ++i) {
        const Vec3 start = Vec3{from, paint_level} + static_cast<double>(i) * stride;
        scene.capsules.push_back({start, start + stride, 0.045, rgb(0xFFFDF2, opacity), 1});
    }
}

void add_finish(Scene& scene, double x, double width) {
    const int squares = std::clamp(static_cast<int>(width / 0.5), 2, 400);
    const double side = width / squares;
    for (int i = 0; i < 2 * squares; ++i) {
        const int column = i / 2;
        const Vec3 corner{x + side * (i % 2), side * column, paint_level};
        scene.faces.push_back(
            {{corner, corner + Vec3{side, 0, 0}, corner + Vec3{side, side, 0}, corner + Vec3{0, side, 0}},
             rgb((i + column) % 2 == 0 ? 0xFFFFFF : 0x24262B)});
    }
    for (const double y : {0.0, width}) {
        const Vec3 top{x, y, 2.6};
        scene.capsules.push_back({.from = {x, y, -ground_drop},
                                  .to = top,
                                  .radius = 0.08,
                                  .colour = rgb(0xFFFFFF),
                                  .markings = {rgb(0xE0392D), {}, 1.6}});
        scene.capsules.push_back({top, top, 0.17, rgb(0xFFC233)});
    }
}

void add_track(Scene& scene, const Race& race) {
    double edge = 0;
    add_line(scene, {0, 0}, {race.length, 0}, 1);
    for (const Race::Lane& lane : race.lanes) {
        edge = 2 * lane.middle - edge;
        add_line(scene, {0, edge}, {race.length, edge}, 1);
    }
    for (int mark = 0; mark * mark_spacing(race) < race.length; ++mark)
        add_line(scene, {mark * mark_spacing(race), 0}, {mark * mark_spacing(race), edge}, mark == 0 ? 1 : 0.4F);
    add_finish(scene, race.length, edge);
}

void add_footfalls(Scene& scene, const Race::Lane& lane, const Replay& replay, double step) {
    constexpr double print_steps = 240;
    constexpr double dust_steps = 30;
    constexpr std::ptrdiff_t most = 60;
    const auto end = std::ranges::upper_bound(lane.footfalls, step, {}, &Race::Footfall::step);
    for (const Race::Footfall& fall : std::span{end - std::min(most, end - lane.footfalls.begin()), end}) {
        const double age = step - fall.step;
        const Vec3 at = replay.placement(fall.place) - Vec3{0, 0, ground_drop};
        if (age < print_steps) {
            const Vec3 sunk = at - Vec3{0, 0, 0.09};
            scene.capsules.push_back(
                as_detail({sunk, sunk, 0.13, rgb(0x4A3A22, static_cast<float>(0.5 * (1 - age / print_steps))), 1}));
        }
        if (const double share = age / dust_steps; share < 1) {
            const Vec3 puff = at + share * Vec3{-0.3, 0, 0.3};
            scene.capsules.push_back(
                {puff, puff, 0.08 + 0.22 * share, rgb(0xF2E2BC, static_cast<float>(0.5 * (1 - share))), 1});
        }
    }
}

/// Round a swimmer that races others on dry land.
Capsule water_around(const Pose& pose, const Placement& placement) {
    double radius = 0;
    for (const Vec3& at : pose.positions) radius = std::max(radius, glm::distance(at, pose.centre));
    return {placement(pose.centre), placement(pose.centre), radius + 0.6, rgb(0x2F8FD8, 0.3F), 1};
}

}  // namespace

double mark_spacing(const Race& race) {
    return race.length > 30 ? 10 : race.length > 5 ? 5 : 1;
}

Placement placement_in(const Race& race, const Replay& replay, int lane, double step) {
    Placement placement = replay.placement;
    if (const int rank = podium_rank(race, lane, step); rank >= 0) {
        const ObjectPose block = block_for(race, rank);
        const Pose& pose = replay.pose();
        const double foot = std::ranges::min(pose.positions, {}, [](const Vec3& at) { return at.z; }).z;
        placement.shift =
            Vec3{Vec2{block.centre}, block.object.size.z} - placement.turn * Vec3{Vec2{pose.centre}, foot};
    }
    return placement;
}

void add_race(Scene& scene, const Race& race, std::span<const Replay> replays, double step, const Overlays& overlays) {
    const bool shares_water = share_their_water(replays);
    if (race.has_track) add_track(scene, race);
    for (int i = 0; i < std::ssize(replays); ++i) {
        Figure figure = replays[i].figure();
        figure.hue = i;
        figure.placement = placement_in(race, replays[i], i, step);
        add_figure(scene, figure, overlays);
        if (!scene.is_plain && step < race.last_step) add_footfalls(scene, race.lanes[i], replays[i], step);
        if (const int rank = podium_rank(race, i, step); rank >= 0) add_object(scene, block_for(race, rank));
        if (!shares_water && figure.settings.world.water_level > figure.pose.centre.z)
            scene.capsules.push_back(water_around(figure.pose, figure.placement));
    }
    if (!shares_water) scene.water_level.reset();
}

}  // namespace phasmid
