// The living world in the studio: its clock, its camera, the creature being watched, and the user's hand.
#pragma once

#include <array>
#include <deque>

#include "engine/run/inputs.h"
#include "engine/store/ecosystem_file.h"
#include "render/play/picking.h"
#include "render/scene/camera.h"

namespace phasmid {

/// What a click in the world does. The last four are for the selected creature.
enum class Tool { select, food, drop, look, go, guard, attack };

class EcosystemView {
public:
    /// The selected creature's chemicals at one tick.
    using Sample = std::array<std::uint8_t, 256>;
    static constexpr std::size_t most_samples = 240;

    /// A world that is replaced or left without being saved is kept in this folder, in a file of its own.
    explicit EcosystemView(std::filesystem::path keepsakes) : keepsakes_(std::move(keepsakes)) {}
    ~EcosystemView() { std::ignore = keep(); }
    /// Newest first.
    [[nodiscard]] std::vector<std::filesystem::path> kept_worlds() const;
    [[nodiscard]] bool is_unsaved() const { return has_world() && world_->ecosystem.state.steps != saved_step_; }
    /// For whoever changes the world or a creature from outside.
    void touch() { saved_step_ = -1; }

    // If one of these fails, the world that is running stays as it is.
    [[nodiscard]] Status found(const Settings& settings, std::string name);
    /// A saved world, or the latest of a run, whose folder is left as it is.
    [[nodiscard]] Status load(const std::filesystem::path& path, const SettingLayers& layers = {});
    [[nodiscard]] Status save(const std::filesystem::path& path);

    /// Among the kept worlds, in the place of what the last call kept of this one.
    [[nodiscard]] Status keep_latest();

    /// Lets this much real time pass, or as much as one frame has time for.
    void advance(double seconds);
    void single_step();
    void frame_all();
    /// Over the ground, in shares of the camera's distance.
    void fly(double right, double forward);

    void select(ThingId id);
    /// Null if none is, or it has died.
    [[nodiscard]] Inhabitant* selected();
    [[nodiscard]] ThingId selected_id() const { return selected_; }
    /// How it died, if it has.
    [[nodiscard]] std::optional<Death> selected_fate() const { return fate_; }
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }

    /// Uses `tool` on what was clicked. `newcomer` is what `Tool::drop` drops.
    [[nodiscard]] Status click(ThingId thing, std::optional<Vec2> ground, PoolEntry newcomer);
    /// If it has neither a mind nor a temperament, it is given those of the first founder.
    [[nodiscard]] Status drop(Vec2 place, PoolEntry newcomer);
    /// It holds from the end of the tick, and joins the changes in `present_settings`.
    void turn(Dial dial, double value);
    /// Takes hold of the object under the pointer, if there is one.
    void grab_object(const Ray& ray);
    /// Returns whether one is held.
    bool drag_object(const Ray& ray);
    void let_go();

    /// To follow the hand; or else to do as it likes again.
    [[nodiscard]] Status order_to_follow(bool is_ordered);

    [[nodiscard]] bool has_world() const { return world_.has_value(); }
    [[nodiscard]] Ecosystem& ecosystem() { return world_->ecosystem; }
    [[nodiscard]] const Settings& settings() const { return world_->settings; }
    [[nodiscard]] Settings present_settings() const { return world_->present_settings(); }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Lately, as a multiple of real time.
    [[nodiscard]] double pace() const { return pace_; }

    Camera camera;
    bool is_playing = true;
    double speed = 1;
    bool follows = true;
    bool seeks_action = true;  ///< While none is selected, the camera goes where something happens.
    Tool tool = Tool::select;
    Category food = Category::fruit;
    bool compels = false;  ///< Orders cannot be disobeyed.
    bool shows_hand = false;

private:
    struct HeldObject {
        int index = 0;
        Grab grab;
        std::optional<Vec3> target;
    };

    [[nodiscard]] Status keep();
    [[nodiscard]] Status adopt(LivingWorld world, std::string name);
    /// One, or else all that are left of the tick.
    void take_steps(bool to_end_of_tick);
    void seek_action(double seconds);
    [[nodiscard]] Status order(const std::optional<Command>& command);

    std::filesystem::path keepsakes_;
    std::filesystem::path latest_;
    Camera framed_;  ///< As `frame_all` left it.
    std::int64_t saved_step_ = 0;
    std::optional<LivingWorld> world_;
    std::string name_;
    std::optional<HeldObject> held_;
    ThingId selected_ = 0;
    ThingId star_ = 0;      ///< Whom the camera is on while it seeks the action,
    double star_time_ = 0;  ///< and for how long it has been.
    std::optional<Death> fate_;
    std::deque<Sample> samples_;
    double steps_due_ = 0;
    double pace_ = 0;
};

}  // namespace phasmid
