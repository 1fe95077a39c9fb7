// The creatures on show, their shared clock, and the camera that watches them.
#pragma once

#include <vector>

#include "render/play/race.h"

namespace phasmid {

class Stage {
public:
    /// A `speed` that means as fast as the machine can.
    static constexpr double flat_out = 1e6;

    /// One creature, or none. Unless `reframe` is set, the camera keeps the user's angle and zoom.
    void present(std::optional<Replay> replay, bool reframe);

    /// `authors` has one for each.
    void start_race(std::vector<Replay> replays, std::span<const std::string> authors);

    /// Lets this much real time pass. At the end of the trial it pauses for a moment and starts again; a race stays
    /// as it ended.
    void advance(double seconds);

    void restart();
    void seek(double step);
    void single_step();

    void frame_all();
    [[nodiscard]] Scene scene(Piece highlight) const;

    [[nodiscard]] bool is_race() const { return replays_.size() > 1; }
    /// While there is one.
    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const std::vector<Replay>& replays() const { return replays_; }
    /// The creature that is on stage alone; null if there is none, or a race.
    [[nodiscard]] Replay* soloist() { return replays_.size() == 1 ? replays_.data() : nullptr; }

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] int length() const;

    bool is_playing = true;
    double speed = 1;
    bool follows = true;
    bool is_handled = false;  ///< While a creature is dragged, the camera holds still.
    Overlays overlays;
    Camera camera;

private:
    [[nodiscard]] std::vector<Vec3> points() const;
    [[nodiscard]] Vec3 centre() const;
    [[nodiscard]] bool is_over() const;
    void catch_up(double step);
    /// Those that a race's camera keeps in view: the leader and whoever is near it, or the podium.
    [[nodiscard]] std::vector<Vec3> front_of_race() const;

    std::vector<Replay> replays_;
    Race race_;
    double step_ = 0;
    double wanted_step_ = 0;  ///< Ahead of `step_` only while a long jump is being worked off.
    double rested_ = 0;       ///< Seconds since the end.
    double framed_distance_ = 1;
    double aim_height_ = 0;  ///< Of the camera's target above the centre of mass.
};

}  // namespace phasmid
