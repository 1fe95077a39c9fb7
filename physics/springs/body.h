// A body under Framsticks' own laws: point masses with frames, held together by springs. docs/springs.md states them.
//
// Here time is in steps, and so speeds are in m a step. Only the overrides speak in seconds.
#pragma once

#include <span>

#include "physics/body.h"
#include "physics/springs/kernel.h"

namespace phasmid::springs {

/// It has a rack of its own, and can move into a lane of a wider one for a while.
class Body final : public phasmid::Body {
public:
    /// `placed` are the model's parts, where they are born. The world's settings and its terrain must outlast it.
    Body(const Model& model, std::span<const Part> placed, const WorldSettings& world, const Terrain& terrain);

    /// These two come before and after `step_rack`.
    void begin_step();
    void end_step();

    /// Moves into a lane of a rack that has room for it, and whose wiring has its own. That must outlast its stay.
    void board(Rack& rack, int lane);
    /// Comes back to its own rack.
    void leave();
    [[nodiscard]] Rack& own_rack() { return own_; }

    /// How far the part is from its anchor; absent if it has none.
    [[nodiscard]] std::optional<double> anchor_distance(int part) const;

    /// It moves the muscle at once, against the load of the last step.
    void set_signal(int joint, Axis axis, double signal) override;
    void pull(int part, std::optional<Vec3> target) override;
    void jolt(double speed, double spin, Rng& rng) override;
    void shove(const Vec3& velocity_change) override;
    void set_ground_friction(double friction) override;
    /// Each part is a link. The anchors are not in it, so no world carries on from this.
    [[nodiscard]] BodyState state() const override;
    [[nodiscard]] double command(int joint, Axis axis) const override { return muscle(joint, axis).offset; }
    [[nodiscard]] double angle(int joint, Axis axis) const override;
    [[nodiscard]] bool is_creature() const override { return true; }
    [[nodiscard]] Vec3 position(int part) const override { return to_vec(get(part, &Point::position)); }
    [[nodiscard]] Frame frame(int part) const override { return to_frame(get(part, &Point::frame)); }
    [[nodiscard]] Vec3 centre_of_mass() const override { return weighted_mean(&Point::position); }
    [[nodiscard]] Vec3 velocity() const override { return weighted_mean(&Point::velocity) / step_seconds; }
    [[nodiscard]] Vec3 velocity(int part) const override { return to_vec(get(part, &Point::velocity)) / step_seconds; }
    [[nodiscard]] double mass() const override { return mass_; }
    [[nodiscard]] Effort effort() const override { return {effort_.work, effort_.net_work, effort_.load}; }
    [[nodiscard]] std::uint64_t shape() const override { return own_.ends.shape(part_count()); }

private:
    using Point = PartOf<double>;

    template <class Field>
    [[nodiscard]] Field get(int part, Field Point::* field) const {
        return rack_->parts.get(part, lane_, field);
    }
    void add(int part, Double3 Point::* field, const Vec3& change) {
        rack_->parts.set(part, lane_, field, get(part, field) + from_vec<double>(change));
    }
    [[nodiscard]] MuscleOf<double> muscle(int joint, Axis axis) const {
        return rack_->muscles.get(2 * joint + static_cast<int>(axis), lane_);
    }
    [[nodiscard]] Vec3 weighted_mean(Double3 Point::* field) const;
    void add_sticks(const Model& model, std::span<const Part> placed);
    void survey();

    Rack* rack_ = &own_;
    int lane_ = 0;
    const WorldSettings* world_;
    EffortOf<double> effort_;
    std::vector<double> masses_;
    double mass_ = 0;
    int held_part_ = 0;
    std::optional<Vec3> hand_;
    Rack own_;
};

}  // namespace phasmid::springs
