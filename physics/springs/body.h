// A body under Framsticks' own laws: point masses with frames, held together by springs. docs/springs.md states them.
//
// Here time is in steps, and so speeds are in m a step. Only the overrides speak in seconds.
#pragma once

#include <span>

#include "physics/body.h"
#include "physics/springs/part.h"
#include "physics/springs/stick.h"

namespace phasmid::springs {

class Body final : public phasmid::Body {
public:
    /// `placed` are the model's parts, where they are born.
    Body(const Model& model, std::span<const phasmid::Part> placed);

    void step(const WorldSettings& world, const Terrain& terrain);

    /// How far the part is from its anchor; absent if it has none.
    [[nodiscard]] std::optional<double> anchor_distance(int part) const;

    /// It moves the muscle at once, against the load of the last step.
    void set_signal(int joint, Axis axis, double signal) override { sticks_[joint].drive(axis, signal, effort_); }
    void pull(int part, std::optional<Vec3> target) override;
    void jolt(double speed, double spin, Rng& rng) override;
    void shove(const Vec3& velocity_change) override;
    /// Each part is a link. The anchors are not in it, so no world carries on from this.
    [[nodiscard]] BodyState state() const override;
    [[nodiscard]] double command(int joint, Axis axis) const override { return sticks_[joint].command(axis); }
    [[nodiscard]] double angle(int joint, Axis axis) const override { return sticks_[joint].angle(axis); }
    [[nodiscard]] bool is_creature() const override { return true; }
    [[nodiscard]] int part_count() const override { return static_cast<int>(parts_.size()); }
    [[nodiscard]] Vec3 position(int part) const override { return parts_[part].position; }
    [[nodiscard]] Frame frame(int part) const override { return parts_[part].frame; }
    [[nodiscard]] Vec3 centre_of_mass() const override { return weighted_mean(&Part::position); }
    [[nodiscard]] Vec3 velocity() const override { return weighted_mean(&Part::velocity) / step_seconds; }
    [[nodiscard]] Vec3 velocity(int part) const override { return parts_[part].velocity / step_seconds; }
    [[nodiscard]] double mass() const override { return mass_; }
    [[nodiscard]] Vec3 mean_position() const override;
    [[nodiscard]] bool touches_ground(int part) const override { return parts_[part].anchor.has_value(); }
    [[nodiscard]] Effort effort() const override { return effort_; }
    /// No joint is rigid.
    [[nodiscard]] double widest_gap() const override { return 0; }

private:
    [[nodiscard]] Vec3 weighted_mean(Vec3 Part::* value) const;

    std::vector<Part> parts_;
    std::vector<Stick> sticks_;
    double mass_ = 0;
    Effort effort_;
    int held_part_ = 0;
    std::optional<Vec3> hand_;
};

}  // namespace phasmid::springs
