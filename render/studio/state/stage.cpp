#include "render/studio/state/stage.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>

#include "render/play/race_scene.h"
#include "render/scene/scenery.h"

namespace phasmid {
namespace {

constexpr double rest_at_end = 1.5;
constexpr int rehearsal_steps = 4 * steps_per_second;  // Enough to see which way a creature goes.

/// Simulation stops for the frame after this long, so that the window stays smooth.
constexpr std::chrono::milliseconds work_per_frame{12};
constexpr int steps_per_slice = 50;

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

void Stage::start_race(std::vector<Replay> replays, std::span<const std::string> authors) {
    replays_ = std::move(replays);
    race_ = hold_race(replays_, authors);
    restart();
    camera.yaw = -0.75;
    camera.pitch = 0.36;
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
        camera.follow(wanted.target, is_race() ? 0.4 * pace : pace);
        // The user's zoom is kept, as a factor.
        const double eased = framed_distance_ + (wanted.distance - framed_distance_) * std::min(1.0, 2 * pace);
        if (is_race() || eased > framed_distance_) {
            camera.zoom(eased / framed_distance_);
            framed_distance_ = eased;
        }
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
    aim_height_ = camera.target.z - centre().z;
    framed_distance_ = camera.distance;
}

Scene Stage::scene(Piece highlight) const {
    Scene scene{.is_plain = overlays.is_plain(), .time = step_ * step_seconds};
    if (is_race()) add_race(scene, race_, replays_, step_, overlays);
    if (replays_.size() == 1) {
        Figure figure = replays_.front().figure();
        figure.highlight = highlight;
        add_figure(scene, figure, overlays);
    }
    add_scenery(scene, camera.target);
    if (!scene.is_plain) add_ground_cover(scene, camera.target);
    return scene;
}

int Stage::length() const {
    return is_race() ? race_.last_step : replays_.empty() ? 0 : replays_.front().length();
}

std::vector<Vec3> Stage::front_of_race() const {
    constexpr double company = 11;  // In m.
    const std::vector<int> ranking = race_.ranking_at(step_);
    const bool is_decided = step_ >= race_.last_step;
    // Once the winner is home, the camera goes back to the next.
    const auto running =
        std::ranges::find_if(ranking, [&](int i) { return !race_.lanes[i].has_finished_at(step_ - 30); });
    const int leader = running == ranking.end() || is_decided ? ranking.front() : *running;
    const auto centre_of = [&](int i) { return placement_in(race_, replays_[i], i, step_)(replays_[i].pose().centre); };
    std::vector<Vec3> all;
    for (const int i :
         std::span{ranking}.first(is_decided ? std::min<std::size_t>(3, ranking.size()) : ranking.size())) {
        if (!is_decided && glm::distance(centre_of(i), centre_of(leader)) > company) continue;
        const Placement placement = placement_in(race_, replays_[i], i, step_);
        for (const Vec3& position : replays_[i].pose().positions) all.push_back(placement(position));
    }
    return all;
}

std::vector<Vec3> Stage::points() const {
    return is_race() ? front_of_race() : replays_.empty() ? std::vector<Vec3>{} : replays_.front().pose().sights();
}

Vec3 Stage::centre() const {
    if (replays_.empty()) return Vec3{0};
    const Replay& lead = replays_[is_race() ? race_.ranking_at(step_).front() : 0];
    return lead.placement(is_race() ? lead.pose().centre : lead.pose().focus());
}

bool Stage::is_over() const {
    // A life that lasts until death may outlast the timeline.
    return step_ >= length() || std::ranges::all_of(replays_, [&](const Replay& replay) {
               return replay.trial().is_over() && step_ >= replay.trial().steps();
           });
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
