#include "render/play/film.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/format.h"
#include "base/math.h"
#include "engine/store/output.h"
#include "render/play/png_file.h"
#include "render/play/replay.h"
#include "render/play/video.h"
#include "render/scene/offscreen_renderer.h"
#include "render/scene/scenery.h"

namespace phasmid {
namespace {

constexpr double degree = math::pi / 180;

/// Times must not decrease. A creature that has starved or become unstable stays as it last was.
const Pose& pose_at(Replay& replay, double seconds) {
    const double step = seconds * steps_per_second;
    replay.seek(static_cast<int>(std::ceil(step - 1e-9)));
    replay.show(step);
    return replay.pose();
}

Scene scene_of(const Replay& replay, const Overlays& overlays) {
    Scene scene{.time = replay.trial().steps() * step_seconds};
    add_figure(scene, replay.figure(), overlays);
    add_scenery(scene, replay.pose().centre);
    if (!scene.is_plain) add_ground_cover(scene, replay.pose().focus());
    return scene;
}

/// Rehearses the shot, to see which way the creature goes and how much room it takes.
Camera plan_camera(Replay& rehearsal, const Shot& shot, double duration, double aspect) {
    const Pose first = pose_at(rehearsal, shot.time);
    std::vector<Vec3> reach = first.sights();
    Vec3 heading{0};
    for (int i = 1; i <= 10 * duration; ++i) {
        const Pose& pose = pose_at(rehearsal, shot.time + 0.1 * i);
        const Vec3 shift = pose.focus() - first.focus();
        heading = pose.centre - first.centre + pose.laps - first.laps;
        for (const Vec3& position : pose.sights()) reach.push_back(shot.follows ? position - shift : position);
    }
    Camera camera{.aspect = aspect};
    camera.watch_pass(duration > 0 ? heading : pose_at(rehearsal, shot.time + 1).centre - first.centre);
    if (first.has_company()) camera.pitch = company_pitch;
    if (shot.yaw) camera.yaw = *shot.yaw * degree;
    if (shot.pitch) camera.orbit(0, *shot.pitch * degree - camera.pitch);
    camera.frame(reach);
    camera.distance = shot.distance.value_or(camera.distance);
    return camera;
}

/// In seconds. One that is decided early is shown for a second more.
double length_of_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed) {
    if (!settings.can_be_decided()) return settings.trial.duration;
    return std::min(settings.trial.duration, run_trial(model, settings, seed).measures.lifespan * step_seconds + 1);
}

/// A replay at the start of the shot, and the camera that is on it.
struct Take {
    Replay replay;
    Camera camera;
};

Take set_up(const Model& model, SimulationSettings settings, std::uint64_t seed, const Shot& shot, double duration,
            double aspect) {
    // A film may go on after the trial would have ended.
    settings.trial.duration = shot.time + duration + 1;
    Replay replay{"", std::make_shared<const Model>(model), settings, seed};
    Camera camera = plan_camera(replay, shot, duration, aspect);
    replay.restart();
    pose_at(replay, shot.time);
    camera.lowest_eye = lowest_clear_eye(camera, settings.world.landscape);
    return {std::move(replay), camera};
}

}  // namespace

Result<Image> photograph(const Model& model, const SimulationSettings& settings, std::uint64_t seed, const Shot& shot) {
    const int width = shot.width.value_or(1280);
    const int height = shot.height.value_or(width * 9 / 16);
    const auto room = OffscreenRenderer::open(width, height);
    if (!room) return pass_on(room);
    const Take take = set_up(model, settings, seed, shot, 0, static_cast<double>(width) / height);
    return (*room)->develop(scene_of(take.replay, shot.overlays), take.camera);
}

Status film(const Model& model, const SimulationSettings& settings, std::uint64_t seed, const Shot& shot,
            const FilmOutput& output) {
    const std::filesystem::path& path = output.path;
    const bool is_still = path.extension() == ".png";
    const bool is_gif = path.extension() == ".gif";
    if (!is_still && !is_gif && path.extension() != ".mp4") {
        return fail(fmt::format("cannot tell what to write from the name {}", path.string()),
                    "end it in .png, .gif or .mp4");
    }
    if (model.parts.empty()) return fail("this genotype has no body to draw", "`convert --to dot` draws its brain");
    // A refusal should come at once, but no draft should lie about during a long rehearsal.
    if (const Result<Draft> tried = begin_output(path, output.inputs); !tried) return pass_on(tried);
    if (is_still)
        return photograph(model, settings, seed, shot).and_then([&](const Image& image) {
            return write_png(image, path, output.inputs);
        });
    const int width = shot.width.value_or(is_gif ? 640 : 1280);
    const int height = shot.height.value_or(width * 9 / 16);
    const double duration = shot.duration ? *shot.duration
                            : is_gif      ? 5
                                          : std::max(1.0, length_of_life(model, settings, seed) - shot.time);
    const auto room = OffscreenRenderer::open(width, height);
    if (!room) return pass_on(room);

    auto [replay, camera] = set_up(model, settings, seed, shot, duration, static_cast<double>(width) / height);
    const int rate = is_gif ? std::min(shot.frames_per_second.value_or(25), most_gif_frames_per_second)
                            : shot.frames_per_second.value_or(30);
    const auto video = begin_output(path, output.inputs).and_then([&](Draft draft) {
        return Video::start(std::move(draft), width, height, rate);
    });
    if (!video) return pass_on(video);
    const Vec3 aim{0, 0, camera.target.z - replay.pose().focus().z};
    Vec3 laps = replay.pose().laps;
    for (int frame = 0; frame < std::max(1.0, duration * rate); ++frame) {
        if (output.stop.stop_requested()) return fail("stopped, and nothing is written");
        const Pose& pose = pose_at(replay, shot.time + static_cast<double>(frame) / rate);
        if (shot.follows) {
            camera.target += std::exchange(laps, pose.laps) - pose.laps;  // Across a border that wraps.
            camera.follow(pose.focus() + aim, 1.0 / rate);
        }
        camera.rise_to(lowest_clear_eye(camera, settings.world.landscape), 1.0 / rate);
        if (Status status = (*video)->add((*room)->develop(scene_of(replay, shot.overlays), camera)); !status)
            return status;
    }
    return (*video)->finish();
}

}  // namespace phasmid
