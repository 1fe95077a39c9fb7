#include "render/studio/state/ecosystem_view.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/file.h"
#include "engine/ecosystem/hand.h"
#include "engine/run/ecosystem_opening.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/founding.h"
#include "engine/run/prepare.h"
#include "engine/sim/perception.h"
#include "engine/store/output.h"
#include "neuro/mind/mind.h"
#include "render/play/happenings.h"
#include "render/scene/scenery.h"
#include "render/studio/state/editing/file_names.h"

namespace phasmid {
namespace {

constexpr std::chrono::milliseconds time_for_steps{30};  ///< In one frame.

}  // namespace

Status EcosystemView::found(const Settings& settings, std::string name) {
    std::vector<Diagnostic> warnings;
    return prepare_run(settings, warnings).and_then(found_world).and_then([&](LivingWorld world) {
        return adopt(std::move(world), std::move(name));
    });
}

Status EcosystemView::load(const std::filesystem::path& path, const SettingLayers& layers) {
    return open_world(path, layers).and_then([&](LivingWorld world) {
        return adopt(std::move(world), decode_text(path.string()));
    });
}

Status EcosystemView::save(const std::filesystem::path& path) {
    if (ecosystem().state.steps % steps_per_tick != 0) take_steps(true);
    return save_output(path, write_world(*world_)).map([&] { saved_step_ = ecosystem().state.steps; });
}

std::vector<std::filesystem::path> EcosystemView::kept_worlds() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{keepsakes_, ignored}) {
        if (entry.path().extension() == world_extension)
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::filesystem::path> paths;
    paths.reserve(dated.size());
    for (const auto& [time, path] : dated) paths.push_back(path);
    return paths;
}

Status EcosystemView::keep_latest() {
    std::error_code ignored;
    std::filesystem::create_directories(keepsakes_, ignored);
    if (latest_.empty()) latest_ = keepsakes_ / (time_stamp() + std::string{world_extension});
    return save(latest_);
}

Status EcosystemView::keep() {
    if (!is_unsaved()) return {};
    Status status = keep_latest();
    if (status) return status;
    saved_step_ = ecosystem().state.steps;
    return fail("the world that is running could not be kept: " + status.error().message,
                "save it, or pause and do this again to give it up");
}

Status EcosystemView::adopt(LivingWorld world, std::string name) {
    if (Status status = keep(); !status) return status;
    world_ = std::move(world);
    latest_.clear();
    ecosystem().threads = 0;
    held_.reset();
    saved_step_ = ecosystem().state.steps;
    name_ = std::move(name);
    select(0);
    tool = Tool::select;
    shows_hand = ecosystem().state.hand.has_value();
    is_playing = seeks_action = true;
    camera = {.pitch = 0.27, .distance = 18, .aspect = camera.aspect};
    star_ = find_action(ecosystem(), Vec3{0});
    if (const Inhabitant* star = ecosystem().inhabitant(star_)) camera.target = star->creature->body().centre_of_mass();
    return {};
}

void EcosystemView::turn(Dial dial, double value) {
    turn_dial(ecosystem(), dial, value);
    touch();
}

void EcosystemView::take_steps(bool to_end_of_tick) {
    // In every step, as a checkpoint makes the bodies anew.
    if (held_) ecosystem().arena.objects[held_->index].body->pull(0, held_->target);
    to_end_of_tick ? finish_tick(ecosystem()) : step(ecosystem());
    if (ecosystem().state.steps % steps_per_tick != 0) return;
    for (const Obituary& obituary : ecosystem().obituaries) {
        if (obituary.life.id == selected_) fate_ = obituary.cause;
    }
    const Mind* mind = selected() != nullptr ? selected()->creature->psyche().mind() : nullptr;
    if (mind == nullptr) return;
    if (samples_.size() == most_samples) samples_.pop_front();
    Sample& sample = samples_.emplace_back();
    for (int i = 0; i < std::ssize(sample); ++i) sample[i] = static_cast<std::uint8_t>(mind->chemical(i));
}

void EcosystemView::advance(double seconds) {
    if (!has_world()) return;
    const auto deadline = std::chrono::steady_clock::now() + time_for_steps;
    const double before = ecosystem().time();
    steps_due_ += is_playing ? seconds * speed * steps_per_second : 0;
    while (steps_due_ >= 1 && std::chrono::steady_clock::now() < deadline) {
        const std::int64_t steps = ecosystem().state.steps;
        take_steps(steps_due_ >= static_cast<double>(steps_per_tick - steps % steps_per_tick));
        steps_due_ -= static_cast<double>(ecosystem().state.steps - steps);
    }
    steps_due_ = std::min(steps_due_, 0.999);
    pace_ += (ecosystem().time() - before - pace_ * seconds) / std::max(seconds, 0.5);

    const bool is_as_framed =
        camera.distance == framed_.distance && camera.target == framed_.target && camera.pitch == framed_.pitch;
    if (is_as_framed && camera.aspect != framed_.aspect) frame_all();
    if (follows && !held_ && selected() != nullptr)
        camera.follow(selected()->creature->body().centre_of_mass(), seconds * std::max(1.0, pace_));
    if (seeks_action && selected() == nullptr && tool == Tool::select && !held_) seek_action(seconds);
    camera.rise_to(lowest_clear_eye(camera, settings().simulation.world.landscape), seconds);
}

void EcosystemView::seek_action(double seconds) {
    constexpr double turn = 7;  // In s.
    constexpr double drift = 0.22;
    star_time_ += is_playing ? seconds : 0;
    if (star_time_ > turn || ecosystem().inhabitant(star_) == nullptr) {
        star_ = find_action(ecosystem(), camera.target);
        star_time_ = 0;
    }
    if (const Inhabitant* star = ecosystem().inhabitant(star_))
        camera.follow(star->creature->body().centre_of_mass(), drift * seconds * std::max(1.0, pace_));
}

void EcosystemView::single_step() {
    is_playing = false;
    if (has_world()) take_steps(false);
}

void EcosystemView::frame_all() {
    if (!has_world()) return;
    follows = seeks_action = false;
    camera.target = Vec3{0};
    camera.pitch = 0.6;
    const Landscape& landscape = settings().simulation.world.landscape;
    const double half = landscape.border != Border::none ? landscape.size / 2 : settings().simulation.food.spread;
    const auto is_in_view = [&](const Vec3& corner) {
        const std::optional<ViewPoint> seen = camera.project(corner);
        return seen && std::max(std::abs(seen->x), std::abs(seen->y)) < 0.97;
    };
    const auto corners = std::to_array<Vec3>({{half, half, 0}, {half, -half, 0}, {-half, half, 0}, {-half, -half, 0}});
    constexpr double farthest = 2000;
    for (camera.distance = 10; camera.distance < farthest && !std::ranges::all_of(corners, is_in_view);)
        camera.distance *= 1.03;
    framed_ = camera;
}

void EcosystemView::fly(double right, double forward) {
    const Vec3 ahead{-std::cos(camera.yaw), -std::sin(camera.yaw), 0};
    camera.target += camera.distance * (forward * ahead + right * Vec3{ahead.y, -ahead.x, 0});
    if (has_world()) camera.target.z = ecosystem().arena.world.terrain().height(camera.target.x, camera.target.y);
    follows = seeks_action = false;
}

void EcosystemView::select(ThingId id) {
    constexpr double watching_distance = 24;
    selected_ = id;
    fate_.reset();
    samples_.clear();
    if (selected() == nullptr) return;
    follows = true;
    camera.distance = std::min(camera.distance, watching_distance);
}

Inhabitant* EcosystemView::selected() {
    return has_world() ? ecosystem().inhabitant(selected_) : nullptr;
}

Status EcosystemView::click(ThingId thing, std::optional<Vec2> ground, PoolEntry newcomer) {
    const bool is_creature = ecosystem().inhabitant(thing) != nullptr;
    if (tool == Tool::select) {
        select(is_creature ? thing : 0);
        return {};
    }
    if (!ground) return fail("that is the sky", "click on the ground");
    touch();
    if (tool == Tool::food) {
        place_food(ecosystem(), food, *ground);
        return {};
    }
    // Food is placed again and again; the other tools are used once.
    const Tool used = std::exchange(tool, Tool::select);
    if (used == Tool::drop) return drop(*ground, std::move(newcomer));
    if (selected() == nullptr) return fail("no living creature is selected");
    if (used == Tool::look) return point_out(ecosystem(), *selected(), thing != 0 ? thing : hand_id);
    if (used == Tool::attack && (!is_creature || thing == selected_))
        return fail("only another creature can be attacked");
    if (used == Tool::attack)
        return order(
            Command{.kind = Command::Kind::attack, .place = *ground, .target = thing, .is_compelled = compels});
    return order(Command{.kind = used == Tool::go ? Command::Kind::go : Command::Kind::guard,
                         .place = *ground,
                         .is_compelled = compels});
}

void EcosystemView::grab_object(const Ray& ray) {
    const Arena& arena = ecosystem().arena;
    if (const auto hit = object_under(arena, ray))
        held_ = HeldObject{hit->index, Grab::of_object(camera, ray, arena, *hit)};
}

bool EcosystemView::drag_object(const Ray& ray) {
    if (!held_) return false;
    held_->target = held_->grab.target(ray);
    is_playing = true;
    return true;
}

void EcosystemView::let_go() {
    if (held_) ecosystem().arena.objects[held_->index].body->pull(0, std::nullopt);
    held_.reset();
}

Status EcosystemView::order_to_follow(bool is_ordered) {
    const Vec2 place = ecosystem().state.hand.value_or(Vec2{camera.target});
    return order(is_ordered
                     ? std::optional{Command{.kind = Command::Kind::follow, .place = place, .is_compelled = compels}}
                     : std::nullopt);
}

Status EcosystemView::order(const std::optional<Command>& command) {
    Temperament* temperament = selected() != nullptr ? selected()->creature->psyche().temperament() : nullptr;
    if (temperament == nullptr) return fail("only a creature with a temperament takes orders");
    temperament->command(command);
    touch();
    shows_hand = shows_hand || command;
    return {};
}

Status EcosystemView::drop(Vec2 place, PoolEntry newcomer) {
    const std::vector<PoolEntry> founders = founders_of(settings());
    const bool is_bare = !has_layers(newcomer);
    for (const std::string_view layer : {"mind", "temperament"}) {
        if (const Field* field = is_bare && !founders.empty() ? founders.front().object.find(layer) : nullptr)
            newcomer.object.set(layer, field->value);
    }
    return read_genes(newcomer, settings().variation.f1_rules).map([&](const Genes& genes) {
        select(drop_in(ecosystem(), genes, place, camera.yaw));
        touch();
    });
}

}  // namespace phasmid
