#include "render/studio/state/stage.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>

#include "render/scene/scenery.h"

namespace phasmid {
namespace {

constexpr double rest_at_end = 1.5;
constexpr double lane_gap = 1.5;
constexpr int rehearsal_steps = 4 * steps_per_second;  // Enough to see which way a creature goes.

/// Simulation stops for the frame after this long, so that the window stays smooth.
constexpr std::chrono::milliseconds work_per_frame{12};
constexpr int steps_per_slice = 50;

std::optional<double> water_of(const Replay& replay) {
    return replay.figure().settings.world.water_level;
}

bool share_their_water(std::span<const Replay> replays) {
    return std::ranges::all_of(replays,
                               [&](const Replay& replay) { return water_of(replay) == water_of(replays.front()); });
}

/// Round a swimmer that races others on dry land.
Capsule water_around(const Replay& replay) {
    const Pose& pose = replay.pose();
    double radius = 0;
    for (const Vec3& at : pose.positions) radius = std::max(radius, glm::distance(at, pose.centre));
    const Vec3 centre = replay.placement(pose.centre);
    return {centre, centre, radius + 0.6, rgb(0x2F8FD8, 0.38F), 0.8F};
}

}  // namespace

void Stage::present(std::optional<Replay> replay, bool reframe) {
    reframe = reframe || replays_.size() != 1;
    replays_.clear();
    if (replay) replays_.push_back(std::move(*replay));
    step_ = wanted_step_ = rested_ = 0;
    if (Replay* lead = soloist(); lead != nullptr && reframe) {
        const Vec3 start = lead->pose().centre;
        lead->seek(rehearsal_steps);
        lead->show(rehearsal_steps);
        camera.watch_pass(lead->pose().centre - start);
        camera.pitch = lead->pose().has_company() ? company_pitch : Camera{}.pitch;
        lead->restart();
    }
    const double zoom = camera.distance / framed_distance_;
    const Vec3 target = camera.target;
    frame_all();
    if (reframe) return;
    camera.zoom(zoom);
    if (!follows) camera.target = target;
}

void Stage::race(std::vector<Replay> replays) {
    replays_ = std::move(replays);
    double edge = 0;
    for (Replay& replay : replays_) {
        // Hills and borders cannot be turned or shifted, so there all start from where they are born.
        if (replay.landscape().map || replay.landscape().border != Border::none) continue;
        const Vec3 start = replay.pose().centre;
        double radius = 0;
        for (const Vec3& at : replay.pose().positions)
            radius = std::max(radius, std::hypot(at.x - start.x, at.y - start.y));
        // Among walkers a swimmer is shown as near to the ground as its course allows.
        double lowest = start.z;
        const int last = std::min(replay.length(), 60 * steps_per_second);
        for (int step = 0; step < last;) {
            replay.seek(step = std::min(step + steps_per_slice, last));
            replay.show(step);
            lowest = std::min(lowest, replay.pose().centre.z);
        }
        const double drop = water_of(replay) && !share_their_water(replays_) ? std::max(0.0, lowest - radius) : 0;
        replay.show(replay.length());
        const Vec3 way = replay.pose().centre - start;
        replay.placement.turn = frame_from_angles({0, 0, -std::atan2(way.y, way.x)});
        replay.placement.shift = Vec3{0, edge + radius, start.z - drop} - replay.placement.turn * start;
        edge += 2 * radius + lane_gap;
    }
    restart();
    camera.yaw = -2.2;
    camera.pitch = 0.42;
    frame_all();
}

void Stage::advance(double seconds) {
    if (is_playing && is_over() && !is_race()) {
        rested_ += seconds;
        if (rested_ > rest_at_end && !is_handled) restart();
    }
    const Vec3 laps = replays_.empty() ? Vec3{0} : replays_.back().pose().laps;
    const bool is_jumping = wanted_step_ > step_;
    catch_up(is_jumping || !is_playing ? wanted_step_ : step_ + seconds * speed * steps_per_second);
    if (!is_jumping || is_over()) wanted_step_ = step_;

    if (replays_.empty()) return;
    camera.rise_to(lowest_clear_eye(camera, replays_.back().landscape()), seconds);
    if (!follows || is_handled) return;
    const double pace = seconds * (is_playing ? std::max(1.0, speed) : 1);
    if (is_race() || replays_.front().pose().has_company()) {
        Camera wanted = camera;
        wanted.frame(points());
        camera.follow(wanted.target, pace);
        camera.distance =
            std::max(camera.distance, camera.distance + (wanted.distance - camera.distance) * std::min(1.0, 2 * pace));
    } else {
        camera.target += laps - replays_.back().pose().laps;  // Across a border that wraps.
        camera.follow(centre() + Vec3{0, 0, aim_height_}, pace);
    }
}

void Stage::restart() {
    for (Replay& replay : replays_) replay.restart();
    step_ = wanted_step_ = rested_ = 0;
    if (!follows) return;
    camera.target = centre() + Vec3{0, 0, aim_height_};
    if (is_race()) frame_all();
}

void Stage::seek(double step) {
    wanted_step_ = std::clamp(step, 0.0, static_cast<double>(length()));
    rested_ = 0;
    const Vec3 before = centre();
    catch_up(wanted_step_);
    if (follows) camera.target += centre() - before;
}

void Stage::single_step() {
    is_playing = false;
    seek(std::floor(step_) + 1);
}

void Stage::frame_all() {
    camera.frame(points());
    camera.zoom(is_race() ? 1 : 1.15);
    aim_height_ = camera.target.z - centre().z;
    framed_distance_ = camera.distance;
}

Scene Stage::scene(Piece highlight) const {
    Scene scene;
    for (int i = 0; i < std::ssize(replays_); ++i) {
        Figure figure = replays_[i].figure();
        figure.hue = i;
        if (!is_race()) figure.highlight = highlight;
        add_figure(scene, figure, overlays);
    }
    if (!share_their_water(replays_)) {
        scene.water_level.reset();
        for (const Replay& replay : replays_) {
            if (water_of(replay) > replay.pose().centre.z) scene.capsules.push_back(water_around(replay));
        }
    }
    add_scenery(scene, camera.target);
    return scene;
}

int Stage::length() const {
    int longest = 0;
    for (const Replay& replay : replays_) longest = std::max(longest, replay.length());
    return longest;
}

std::vector<Vec3> Stage::points() const {
    std::vector<Vec3> all;
    for (const Replay& replay : replays_) {
        for (const Vec3& position : is_race() ? replay.pose().positions : replay.pose().sights())
            all.push_back(replay.placement(position));
    }
    return all;
}

Vec3 Stage::centre() const {
    Vec3 sum{0};
    for (const Replay& replay : replays_)
        sum += replay.placement(is_race() ? replay.pose().centre : replay.pose().focus()) /
               static_cast<double>(replays_.size());
    return sum;
}

bool Stage::is_over() const {
    return std::ranges::all_of(
        replays_, [&](const Replay& replay) { return replay.trial().is_over() && step_ >= replay.trial().steps(); });
}

void Stage::catch_up(double step) {
    const auto deadline = std::chrono::steady_clock::now() + work_per_frame;
    step = std::min(step, static_cast<double>(length()));
    const auto goal = static_cast<int>(std::ceil(step));
    bool arrived = false;
    do {
        arrived = true;
        for (Replay& replay : replays_) arrived = replay.seek(goal, steps_per_slice) && arrived;
    } while (!arrived && std::chrono::steady_clock::now() < deadline);

    // Short of the goal, the clock stands at the slowest; there, at the last that is still alive.
    double reached = arrived ? 0 : step;
    for (const Replay& replay : replays_) {
        const auto steps = static_cast<double>(replay.trial().steps());
        if (arrived) reached = std::max(reached, steps);
        if (!arrived && !replay.trial().is_over()) reached = std::min(reached, steps);
    }
    step_ = std::min(step, reached);
    for (Replay& replay : replays_) replay.show(step_);
}

}  // namespace phasmid
