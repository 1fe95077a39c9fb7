// From a plan to the numbers of a body.
#include <limits>
#include <numeric>

#include "physics/block/body.h"

namespace phasmid::block {
namespace {

/// How far a springy pivot may open, in m, before that counts as a gap.
constexpr float elastic_slack = 2 * max_stick_length;

/// Rigid, if there is no spring.
RowLaw<float> law_of(const std::optional<Spring>& spring, float dt) {
    if (!spring) return {error_reduction / dt, 0};
    // An implicit step damps by dt × stiffness of itself. That counts towards the spring's damping, and does not come
    // on top of it, so the spring is the same at any step size that is short enough.
    const double resistance = std::max(dt * spring->stiffness, spring->damping);
    return {static_cast<float>(spring->stiffness / resistance), static_cast<float>(1 / (dt * resistance))};
}

float stiffness_of(const std::optional<Spring>& spring) {
    return spring ? static_cast<float>(spring->stiffness) : 0;
}

DriveOf<float> drive_of(const std::optional<Muscle>& muscle, const std::optional<Spring>& flex, float dt) {
    if (!muscle) return {.law = law_of(flex, dt), .strongest_pull = std::numeric_limits<float>::max()};
    const RowLaw<float> law = law_of(muscle->spring, dt);
    const float resistance = 1 / (dt * law.softness);
    return {law, static_cast<float>(muscle->speed), static_cast<float>(muscle->acceleration), resistance,
            static_cast<float>(muscle->torque) / resistance};
}

/// Makes a row of each piece, among those of its link and in their order.
template <template <class> class Row, class Piece>
void fill(ByLink<Row>& rows, std::size_t links, const std::vector<Piece>& pieces, const auto& row_of) {
    // Each link's place starts one along, and has moved to the next link's start once its rows are in.
    rows.starts.assign(links + 2, 0);
    for (const Piece& piece : pieces) ++rows.starts[piece.link + 2];
    std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
    rows.table.reset(static_cast<int>(pieces.size()), 1);
    for (const Piece& piece : pieces) {
        const int row = rows.starts[piece.link + 1]++;
        rows.table.template as<float>()[row] = row_of(piece, row);
    }
    rows.starts.pop_back();
}

}  // namespace

Body::Body(const Plan& plan, const WorldSettings& world, const PhysicsSettings& physics, const Terrain* terrain)
    : phasmid::Body(plan.parts.size()), world_(&world) {
    const float dt = physics.time_step();
    own_.regime = {dt, physics.substeps, physics.block_iterations, physics.muscles_overshoot,
                   world.water_level.has_value()};
    if (terrain != nullptr) own_.regime.ground = terrain->is_open_plain() ? Ground::plain : Ground::terrain;
    own_.terrains.front() = terrain;
    own_.whole.reset(1, 1);
    own_.whole.as<float>().front() = {
        .fall = static_cast<float>(world.gravity * dt),
        .water = {static_cast<float>(world.water_level.value_or(0)), static_cast<float>(world.water_drag.across * dt),
                  static_cast<float>(world.water_drag.along * dt), static_cast<float>(world.water_drag.viscosity)}};

    own_.links.reset(static_cast<int>(plan.links.size()), 1);
    masses_.reserve(plan.links.size());
    for (const auto& [mass, centre, inertia] : plan.links) {
        links()[masses_.size()] = make_link(mass, centre, inertia);
        mass_ += masses_.emplace_back(mass);
    }
    add_parts(plan);
    add_hinges(plan);
    if (own_.regime.has_water) add_hulls(plan);
    locate();
}

void Body::add_parts(const Plan& plan) {
    places_.reserve(plan.parts.size());
    fill(own_.parts, plan.links.size(), plan.parts, [&](const Plan::Part& part, int row) {
        const Link& link = links()[part.link];
        places_.push_back({part.link, row, transposed(link.axes) * from_frame(part.frame), part.friction});
        return PartOf<float>{.local_position = local_point(link, part.position),
                             .friction = static_cast<float>(world_->friction * part.friction),
                             .is_there = 1,
                             .clearance = own_.regime.ground == Ground::plain ? 0 : std::numeric_limits<float>::max()};
    });
    const int per_part = own_.regime.footings_per_part();
    own_.footings.table.reset(per_part * part_count(), 1);
    own_.footings.starts = own_.parts.starts;
    for (int& start : own_.footings.starts) start *= per_part;
}

void Body::add_hinges(const Plan& plan) {
    const float dt = own_.regime.dt;
    const auto count = static_cast<int>(plan.hinges.size());
    own_.hinges.reset(count, 1);
    own_.drives.reset(2 * count, 1);
    joints_.resize(plan.joints);
    std::vector<int> ends(2 * plan.hinges.size());
    for (int i = 0; i < count; ++i) {
        const Plan::Hinge& hinge = plan.hinges[i];
        const BodyLayout::Hinge& genes = *hinge.genes;
        JointGenes& joint = joints_[genes.joint] = {
            .hinge = i, .stretch_stiffness = stiffness_of(genes.stretch), .flex_stiffness = stiffness_of(genes.flex)};
        std::array<HingeEnd<float>, 2> sides;
        for (int side = 0; side < 2; ++side) {
            const Link& link = links()[ends[2 * i + side] = hinge.links[side]];
            sides[side] = {local_point(link, hinge.pivot), local_direction(link, hinge.axes[side]),
                           local_direction(link, hinge.axes[1 - side])};
            const std::optional<Muscle>& muscle = genes.muscles[side];
            own_.drives.as<float>()[2 * i + side] = drive_of(muscle, genes.flex, dt);
            joint.reach[side] = muscle ? direction_of(static_cast<Axis>(side)) * static_cast<float>(muscle->reach) : 0;
            joint.drive_stiffness[side] = muscle ? 0 : joint.flex_stiffness;
        }
        own_.hinges.as<float>()[i] = {.parent = sides[0],
                                      .child = sides[1],
                                      .stretch = law_of(genes.stretch, dt),
                                      .flex = law_of(genes.flex, dt),
                                      .slack_squared = genes.stretch ? elastic_slack * elastic_slack : 0,
                                      .squareness = 1};
    }
    own_.ends = lanes::Wiring<float>{std::move(ends)};
}

void Body::add_hulls(const Plan& plan) {
    fill(own_.buoys, plan.links.size(), plan.buoys, [&](const Plan::Buoy& buoy, int /*row*/) {
        return BuoyOf<float>{local_point(links()[buoy.link], buoy.position), static_cast<float>(buoy.displacement)};
    });
    fill(own_.paddles, plan.links.size(), plan.paddles, [&](const Plan::Paddle& stick, int /*row*/) {
        const Link& link = links()[stick.link];
        PaddleOf<float> paddle{local_point(link, 0.5 * (stick.from + stick.to)),
                               local_direction(link, glm::normalize(stick.to - stick.from)),
                               static_cast<float>(glm::distance(stick.from, stick.to) / 2)};
        const Float3 offset = paddle.direction * (paddle.half_length * gauss_point);
        paddle.mobility = std::max(mobility(link, paddle.middle - offset), mobility(link, paddle.middle + offset));
        return paddle;
    });
}

}  // namespace phasmid::block
