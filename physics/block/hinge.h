// A joint that can move: one Bullet constraint that serves both solvers.
//
// The pivot is the joint's first part. The bending axis is that part's z, fixed in the parent link; the rotating
// axis is the second part's x, fixed in the child. Six rows hold the links: three at the pivot, one about each axis,
// and one that keeps the two axes square.
#pragma once

#include "physics/block/link.h"
#include "physics/block/muscle.h"

namespace phasmid::block {

/// The square of the sine of the angle between a hinge's axes counts as at least this.
inline constexpr float least_squareness = 0.01F;

/// The state of up to four hinges. Lane i is hinge i as its parent sees it, with the bending axis, and lane i + 4 is
/// the same hinge as its child sees it, with the rotating axis. Each side then does the same sums.
class HingeGroup {
public:
    static constexpr int capacity = wide::lanes / 2;

    struct Plan {
        Link* parent = nullptr;
        Link* child = nullptr;
        Vec3 pivot{0};
        std::array<Vec3, 2> axes{};
        const BodyLayout::Hinge* genes = nullptr;
    };

    /// What the solver is asked for in this physics step. Speeds are each side's own less the other's.
    struct Rows {
        /// From the link's centre to the midpoint of the two pivots. Pushing both links at that one point conserves
        /// angular momentum even while the joint gapes.
        wide::Vector arm;
        wide::Vector velocity;
        wide::Vector spin;
        wide::Vector axis;
        wide::Vector normal;             ///< The side's own axis crossed with the other's.
        wide::Float8 normal_softness{};  ///< Over the square of the normal's length.
        wide::Float8 stretch_softness{};
    };

    HingeGroup(std::span<const Plan> plans, float dt);

    /// Measures each joint, steps its muscles and fills `rows`.
    static void prepare_all(std::span<HingeGroup> groups, const PhysicsSettings& settings, float dt);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Link& link(int lane) const { return *links_[lane]; }
    [[nodiscard]] wide::Float8 inverse_mass() const { return inverse_mass_; }
    /// For one hinge: the parent's in one half, and the child's in the other.
    [[nodiscard]] wide::Float8 paired_inverse_mass(int index) const { return paired_inverse_masses_[index]; }
    [[nodiscard]] const Rows& rows() const { return rows_; }
    [[nodiscard]] const Drives& drives() const { return drives_; }
    [[nodiscard]] Drives& drives() { return drives_; }
    [[nodiscard]] float angle(int lane) const { return angles_[lane]; }
    void set_angle(int lane, float angle) { angles_[lane] = angle; }

    /// The greatest distance there has been between the two pivots of a hinge, in m, beyond any stretch it may have.
    [[nodiscard]] float widest_gap() const;
    /// In J, of the springs that are not muscles.
    [[nodiscard]] double stored_energy() const;

    /// On each side in the last physics step. The block solver starts the next from these.
    alignas(32) wide::Pairs impulses{};
    wide::Pairs twists{};

private:
    void prepare(bool overshoots, float dt);

    Drives drives_;
    Rows rows_;
    wide::Vector pivot_;  ///< These three are in the link's own frame.
    wide::Vector axis_;
    wide::Vector reference_;  ///< Where the other side's axis is at rest.
    wide::Pairs paired_inverse_masses_{};
    wide::Float8 inverse_mass_{};
    wide::Float8 stretch_rate_{};
    wide::Float8 stretch_stiffness_{};
    wide::Float8 slack_squared_{};
    wide::Float8 flex_rate_{};
    wide::Float8 flex_softness_{};
    wide::Float8 flex_stiffness_{};
    wide::Float8 angles_{};  ///< Of each side against the other, counted on past ±180°.
    wide::Float8 gap_squared_{};
    wide::Float8 widest_gap_squared_{};
    std::array<Link*, wide::lanes> links_{};  ///< Spare lanes repeat the last hinge.
    int size_;
};

/// A handle to one hinge of a group.
class Hinge {
public:
    Hinge(HingeGroup& group, int index) : group_(&group), index_(index) {}

    [[nodiscard]] const HingeGroup& group() const { return *group_; }
    /// The parent has the lane of the bending axis, and the child that of the rotating one.
    [[nodiscard]] int lane_of(Axis axis) const { return index_ + HingeGroup::capacity * static_cast<int>(axis); }

    void set_signal(Axis axis, double signal) { group_->drives().set_signal(lane_of(axis), signal); }
    [[nodiscard]] float angle(Axis axis) const { return direction_of(axis) * group_->angle(lane_of(axis)); }
    [[nodiscard]] float command(Axis axis) const {
        return direction_of(axis) * group_->drives().command(lane_of(axis));
    }

    [[nodiscard]] BodyState::Joint state() const;
    void restore(const BodyState::Joint& state, float dt);

    /// A bend is the child's angle against the parent, and the parent's lane measures the opposite.
    static float direction_of(Axis axis) { return axis == Axis::bend ? -1 : 1; }

private:
    HingeGroup* group_;
    int index_;
};

}  // namespace phasmid::block
