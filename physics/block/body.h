// A body of links and hinges. It has a rack of its own, and can move into a lane of a wider one for a while.
#pragma once

#include "physics/block/plan.h"
#include "physics/block/rack.h"
#include "physics/body.h"

namespace phasmid::block {

class Body : public phasmid::Body {
public:
    /// The world's settings and its terrain must outlast it. With no terrain, others must find the ground for it.
    Body(const Plan& plan, const WorldSettings& world, const PhysicsSettings& physics, const Terrain* terrain);

    void set_signal(int joint, Axis axis, double signal) final;
    /// Only a Bullet world has a hand.
    void pull(int part, std::optional<Vec3> target) final;
    void jolt(double speed, double spin, Rng& rng) override;
    void shove(const Vec3& velocity_change) override;
    void slacken(int joint, Axis axis) final;
    void set_ground_friction(double friction) final;
    [[nodiscard]] BodyState state() const final;
    [[nodiscard]] double command(int joint, Axis axis) const final;
    [[nodiscard]] double angle(int joint, Axis axis) const final;
    [[nodiscard]] bool is_creature() const override { return true; }
    [[nodiscard]] Vec3 position(int part) const final;
    [[nodiscard]] Frame frame(int part) const final;
    [[nodiscard]] Vec3 centre_of_mass() const final;
    [[nodiscard]] Vec3 velocity() const final;
    [[nodiscard]] Vec3 velocity(int part) const final;
    [[nodiscard]] double mass() const final { return mass_; }
    [[nodiscard]] Effort effort() const final { return effort_; }
    [[nodiscard]] std::uint64_t shape() const final { return own_.ends.shape(own_.links.size()); }

    /// As `World::energy`.
    [[nodiscard]] double energy() const;

    /// These two come before and after all the physics steps of a step.
    void begin_step(double extra_drag);
    virtual void end_step();

    /// Moves into a lane of a rack that has room for it, and whose wiring has its own. That must outlast its stay.
    void board(Rack& rack, int lane);
    /// Comes back to its own rack.
    void leave();

    // While it is in a lane, its own `links` can stand in for those there, and be pushed in their place.
    void fetch_links() { rack_->links.take(0, lane_, links()); }
    void fetch_motion(int link) { links()[link].motion = get(link, &Link::motion); }
    void return_motion(int link) { rack_->links.set(link, lane_, &Link::motion, links()[link].motion); }

    // The rest is for a body that is in its own rack.

    [[nodiscard]] Rack& own_rack() { return own_; }
    [[nodiscard]] const Rack& own_rack() const { return own_; }
    [[nodiscard]] std::span<Link> links() { return own_.links.as<float>(); }
    [[nodiscard]] std::span<const Link> links() const { return own_.links.as<float>(); }
    [[nodiscard]] double mass_of(int link) const { return masses_[link]; }
    [[nodiscard]] Link& link_of(int part) { return links()[places_[part].link]; }
    [[nodiscard]] const PartOf<float>& part_of(int part) const {
        return own_.parts.table.as<float>()[places_[part].row];
    }

    /// After its links have been put somewhere.
    void locate();

    /// Whether it has the body's links and joints, frames that are rotations, and no number that is wildly large.
    [[nodiscard]] bool fits(const BodyState& state) const;
    /// For a body that has not moved since it was made, and a state that `fits` it.
    void take_state(const BodyState& state);
    /// Its laps and its effort count on from those of the body whose place it takes.
    void succeed(const phasmid::Body& former);

    struct Grip {
        Float3 target;
        int part = 0;
    };
    std::optional<Grip> grip;

private:
    /// Of a part.
    struct Place {
        int link = 0;
        int row = 0;  ///< In the rack that it is in.
        Matrix3<float> local_frame;
        double friction = 0;  ///< Its own.
    };

    /// What a physics step need not know of a joint.
    struct JointGenes {
        int hinge = -1;                          ///< None if it is welded.
        std::array<float, 2> reach{};            ///< These two are by `Axis`, and as the drive counts its angle.
        std::array<float, 2> drive_stiffness{};  ///< All stiffnesses are 0 where no energy is stored.
        float stretch_stiffness = 0;
        float flex_stiffness = 0;
    };

    void add_parts(const Plan& plan);
    void add_hinges(const Plan& plan);
    void add_hulls(const Plan& plan);
    void wrap_around(double size);
    void survey();
    /// From the rows of one rack to those of another.
    void move_places(const Rack& from, const Rack& to);

    template <class Field>
    [[nodiscard]] Field get(int link, Field Link::* field) const {
        return rack_->links.get(link, lane_, field);
    }
    template <class Field>
    [[nodiscard]] Field get(int part, Field PartOf<float>::* field) const {
        return rack_->parts.table.get(places_[part].row, lane_, field);
    }
    /// As the joint counts it; 0 if that is welded.
    [[nodiscard]] double get(int joint, Axis axis, float DriveOf<float>::* field) const;
    [[nodiscard]] Vec3 centre_of(int link) const;
    /// Of each link, in order.
    [[nodiscard]] std::vector<int> first_parts() const;

    Rack* rack_ = &own_;
    int lane_ = 0;
    const WorldSettings* world_;
    Effort effort_;
    std::vector<Place> places_;
    std::vector<JointGenes> joints_;
    std::vector<double> masses_;  ///< By link.
    double mass_ = 0;
    Rack own_;
};

/// A bend is the child's angle against the parent, and its drive measures the opposite.
[[nodiscard]] constexpr float direction_of(Axis axis) {
    return axis == Axis::bend ? -1 : 1;
}

}  // namespace phasmid::block
