#include "render/scene/film.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/math.h"
#include "render/scene/darkroom.h"
#include "render/scene/video.h"

namespace phasmid {
namespace {

constexpr double degree = math::pi / 180;
constexpr std::size_t trail_steps = 1200;

/// A creature's life, looked at whenever a frame is due.
class Subject {
public:
    Subject(const Model& model, const SimulationSettings& settings, std::uint64_t seed)
        : model_(model), simulation_(model, settings, seed, Detail::all_neurons) {
        simulation_.settle();
        before_ = now_ = pose_of(simulation_);
    }

    /// Times must not decrease. A creature that has starved or become unstable stays as it last was.
    Pose at(double seconds) {
        const double steps = seconds * steps_per_second;
        for (; steps_ < steps - 1e-9; ++steps_) {
            before_ = now_;
            if (!simulation_.is_stable() || !simulation_.creature().is_alive()) continue;
            simulation_.step();
            if (simulation_.is_stable()) now_ = pose_of(simulation_);
            trail_.push_back(now_.centre);
            if (trail_.size() > trail_steps) trail_.pop_front();
        }
        return blend(before_, now_, 1 - (steps_ - steps));
    }

    [[nodiscard]] Scene scene(const Pose& pose, const Overlays& overlays) const {
        Scene scene;
        add_figure(scene, {model_, simulation_.settings(), pose, &trail_}, overlays);
        add_motes(scene, pose.centre);
        return scene;
    }

private:
    const Model& model_;
    Simulation simulation_;
    Pose before_;
    Pose now_;
    std::deque<Vec3> trail_;
    int steps_ = 0;
};

/// Rehearses the shot, to see which way the creature goes and how much room it takes.
Camera plan_camera(Subject rehearsal, const Shot& shot, double duration, double aspect) {
    const Pose first = rehearsal.at(shot.time);
    Pose reach = first;
    Vec3 heading{0};
    for (int i = 1; i <= 10 * duration; ++i) {
        const Pose pose = rehearsal.at(shot.time + 0.1 * i);
        heading = pose.centre - first.centre;
        for (const Vec3& position : pose.positions)
            reach.positions.push_back(shot.follows ? position - heading : position);
    }
    Camera camera{.aspect = aspect};
    camera.watch_pass(duration > 0 ? heading : rehearsal.at(shot.time + 1).centre - first.centre);
    if (shot.yaw) camera.yaw = *shot.yaw * degree;
    if (shot.pitch) camera.orbit(0, *shot.pitch * degree - camera.pitch);
    camera.frame(reach.positions);
    camera.distance = shot.distance.value_or(camera.distance);
    return camera;
}

}  // namespace

Status film(const Model& model, const SimulationSettings& settings, std::uint64_t seed, const Shot& shot,
            const std::filesystem::path& path) {
    const bool is_still = path.extension() == ".png";
    const bool is_gif = path.extension() == ".gif";
    if (!is_still && !is_gif && path.extension() != ".mp4") {
        return fail(fmt::format("cannot tell what to write from the name {}", path.string()),
                    "end it in .png, .gif or .mp4");
    }
    if (model.parts.empty()) return fail("this genotype has no body to draw", "`convert --to dot` draws its brain");
    const int width = shot.width.value_or(is_gif ? 640 : 1280);
    const int height = shot.height.value_or(width * 9 / 16);
    const double duration =
        is_still ? 0 : shot.duration.value_or(is_gif ? 5 : std::max(1.0, settings.trial.duration - shot.time));
    const auto room = Darkroom::open(width, height);
    if (!room) return pass_on(room);

    Camera camera = plan_camera({model, settings, seed}, shot, duration, static_cast<double>(width) / height);
    Subject subject{model, settings, seed};
    const Pose first = subject.at(shot.time);
    if (is_still) return write_png((*room)->develop(subject.scene(first, shot.overlays), camera), path);

    const int rate = shot.frames_per_second.value_or(is_gif ? 25 : 30);
    const auto video = Video::start(path, width, height, rate);
    if (!video) return pass_on(video);
    const Vec3 aim{0, 0, camera.target.z - first.centre.z};
    for (int frame = 0; frame < std::max(1.0, duration * rate); ++frame) {
        const Pose pose = subject.at(shot.time + static_cast<double>(frame) / rate);
        if (shot.follows) camera.follow(pose.centre + aim, 1.0 / rate);
        if (Status status = (*video)->add((*room)->develop(subject.scene(pose, shot.overlays), camera)); !status)
            return status;
    }
    return (*video)->finish();
}

}  // namespace phasmid
