#include "render/play/race.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/math.h"

namespace phasmid {
namespace {

constexpr double lane_gap = 1.2;
constexpr int run_out_steps = 45;

std::optional<double> water_of(const Replay& replay) {
    return replay.figure().settings.world.water_level;
}

/// Returns the way that it has come, at each step.
std::vector<Vec3> rehearse(Replay& replay, Race::Lane& lane) {
    const Pose first = replay.pose();
    for (const Vec3& at : first.positions) lane.radius = std::max(lane.radius, glm::length(Vec2{at - first.centre}));
    std::vector<Vec3> path{Vec3{0}};
    std::vector<bool> touched = first.touching;
    for (int step = 1; step <= replay.length() && !replay.trial().is_over(); ++step) {
        replay.seek(step);
        replay.show(step);
        const Pose& pose = replay.pose();
        path.push_back(pose.centre + pose.laps - first.centre - first.laps);
        for (std::size_t part = 0; part < touched.size(); ++part) {
            if (pose.touching[part] && !touched[part]) lane.footfalls.push_back({step, pose.positions[part]});
        }
        touched = pose.touching;
    }
    for (const Vec3& way : path) lane.distances.push_back(glm::length(Vec2{way}));
    replay.restart();
    return path;
}

double choose_length(const std::vector<Race::Lane>& lanes) {
    std::vector<double> farthest;
    farthest.reserve(lanes.size());
    for (const Race::Lane& lane : lanes) farthest.push_back(std::ranges::max(lane.distances));
    std::ranges::sort(farthest);
    double length = 1;
    for (const double round : {2, 5, 10, 20, 30, 50, 100})
        length = round <= farthest[(lanes.size() - 1) / 2] ? round : length;
    return length;
}

}  // namespace

double Race::Lane::distance_at(double step) const {
    return distances[std::min(static_cast<std::size_t>(step), distances.size() - 1)];
}

std::vector<int> Race::ranking_at(double step) const {
    std::vector<int> ranking(lanes.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, {}, [&](int index) {
        const Lane& lane = lanes[index];
        const double when = lane.has_finished_at(step) ? lane.finish_step.value_or(0) : step + 1;
        return std::pair{when, -lane.distance_at(std::min(when, step))};
    });
    return ranking;
}

Table Race::table() const {
    Table rows{{"place", "name", "author", "seconds", "metres"}};
    for (const int index : ranking_at(last_step)) {
        const Lane& lane = lanes[index];
        rows.push_back({std::to_string(rows.size()), lane.name, lane.author,
                        lane.finish_step ? number_cell(math::round_to(*lane.finish_step * step_seconds, 2)) : "",
                        number_cell(lane.finish_step ? length : math::round_to(lane.distance_at(last_step), 2))});
    }
    return rows;
}

bool share_their_water(std::span<const Replay> replays) {
    return std::ranges::all_of(replays,
                               [&](const Replay& replay) { return water_of(replay) == water_of(replays.front()); });
}

Race hold_race(std::span<Replay> replays, std::span<const std::string> authors) {
    Race race;
    std::vector<std::vector<Vec3>> paths;
    paths.reserve(replays.size());
    for (std::size_t i = 0; i < replays.size(); ++i) {
        paths.push_back(rehearse(replays[i], race.lanes.emplace_back(Race::Lane{replays[i].name(), authors[i]})));
        const Landscape& landscape = replays[i].landscape();
        race.has_track = race.has_track && !landscape.map && landscape.border == Border::none;
    }
    race.length = choose_length(race.lanes);

    double edge = 0;
    for (std::size_t i = 0; i < replays.size(); ++i) {
        Race::Lane& lane = race.lanes[i];
        Replay& replay = replays[i];
        const auto over = std::ranges::find_if(lane.distances, [&](double metres) { return metres >= race.length; });
        if (over != lane.distances.end()) lane.finish_step = static_cast<int>(over - lane.distances.begin());
        race.last_step = std::max(race.last_step, std::min(lane.finish_step.value_or(replay.length()) + run_out_steps,
                                                           static_cast<int>(paths[i].size()) - 1));
        if (!race.has_track) continue;

        // Among walkers a swimmer is shown as near to the ground as its course allows.
        const Vec3 start = replay.pose().centre;
        const std::span<const Vec3> course{paths[i].data(),
                                           lane.finish_step ? *lane.finish_step + 1U : paths[i].size()};
        const double lowest = start.z + std::ranges::min(course, {}, [](const Vec3& way) { return way.z; }).z;
        const double drop = water_of(replay) && !share_their_water(replays) ? std::max(0.0, lowest - 1.5) : 0;
        lane.middle = edge + lane.radius + lane_gap / 2;
        edge += 2 * lane.radius + lane_gap;
        replay.placement.turn = frame_from_angles({0, 0, -std::atan2(course.back().y, course.back().x)});
        replay.placement.shift = Vec3{0, lane.middle, start.z - drop} - replay.placement.turn * start;
    }
    return race;
}

}  // namespace phasmid
