#include "physics/mjcf.h"

#include <algorithm>

#include "base/format.h"
#include "base/markup.h"
#include "base/text.h"
#include "physics/placement.h"

namespace phasmid {
namespace {

/// MuJoCo has no points, so a part is a ball this small, and the floor is lower by as much.
constexpr double foot_radius = 0.01;
/// MuJoCo lifts a foot that slides, and the more so the longer its step is. A gait needs steps this much shorter.
constexpr int fineness = 16;

std::string triple(const Vec3& v) {
    return fmt::format("{:.9g} {:.9g} {:.9g}", v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

/// Every body keeps the world's axes, and has its origin at its centre of mass.
class MjcfWriter {
public:
    MjcfWriter(const Model& model, const WorldSettings& world, const PhysicsSettings& physics)
        : model_(model),
          world_(world),
          layout_(lay_out(model, physics)),
          parts_(place_for_birth(model.parts, {}, world, Terrain{{}})),
          masses_(masses_by_link(layout_, parts_)),
          shapes_(layout_.links),
          hinges_at_(layout_.links),
          is_written_(layout_.links),
          is_joined_(layout_.hinges.size()) {
        for (const std::vector<Vec3>& masses : masses_) centres_.push_back(mean_of(masses));
        for (int i = 0; i < std::ssize(layout_.hinges); ++i) {
            for (const int link : links_of(layout_.hinges[i])) hinges_at_[link].push_back(i);
        }
        collect_shapes();
        write_tree();
    }

    std::string bodies;
    std::string contacts;
    std::string welds;
    std::string actuators;
    std::string dampers;

private:
    [[nodiscard]] std::array<int, 2> links_of(const BodyLayout::Hinge& hinge) const {
        const Joint& joint = model_.joints[hinge.joint];
        return {layout_.link_of_part[joint.part1], layout_.link_of_part[joint.part2]};
    }

    void line(const std::string& text) { bodies.append(std::min(2 * depth_, 60), ' ').append(text).append("\n"); }

    void collect_shapes() {
        for (int i = 0; i < std::ssize(parts_); ++i) {
            const int link = layout_.link_of_part[i];
            shapes_[link].push_back(fmt::format(R"(<geom class="part" name="part{}" pos="{}"/>)", i,
                                                triple(parts_[i].position - centres_[link])));
            const double friction = world_.friction * parts_[i].friction;
            contacts += fmt::format(
                "    <pair geom1=\"floor\" geom2=\"part{}\" {}/>\n", i,
                friction > 0 ? fmt::format(R"(friction="{0:.9g} {0:.9g} 0 0 0")", friction) : R"(condim="1")");
        }
        for (const Joint& joint : model_.joints) {
            const int link = layout_.link_of_part[joint.part2];
            const Vec3 from = parts_[joint.part1].position - centres_[link];
            const Vec3 to = parts_[joint.part2].position - centres_[link];
            if (glm::distance(from, to) > 1e-4)
                shapes_[link].push_back(
                    fmt::format(R"(<geom class="stick" fromto="{} {}"/>)", triple(from), triple(to)));
        }
    }

    /// Depth first, with a stack of its own, as a body can be very deep.
    void write_tree() {
        line(fmt::format(R"(<body name="link0" pos="{}">)", triple(centres_[0])));
        ++depth_;
        line("<freejoint/>");
        write_contents(0);
        for (std::vector path{0}; !path.empty();) {
            const int link = path.back();
            if (hinges_at_[link].empty()) {
                close_body();
                path.pop_back();
                continue;
            }
            const int hinge = hinges_at_[link].back();
            hinges_at_[link].pop_back();
            if (is_joined_[hinge]) continue;
            is_joined_[hinge] = true;
            if (const int next = cross_hinge(layout_.hinges[hinge], link); next >= 0) path.push_back(next);
        }
    }

    /// Opens the body on the hinge's far side and returns its link; or, if that is written already, closes a loop.
    int cross_hinge(const BodyLayout::Hinge& hinge, int from) {
        const auto [parent, child] = links_of(hinge);
        const int to = from == parent ? child : parent;
        const std::string name = is_written_[to] ? fmt::format("loop{}", hinge.joint) : fmt::format("link{}", to);
        line(fmt::format(R"(<body name="{}" pos="{}">)", name, triple(centres_[to] - centres_[from])));
        ++depth_;
        write_joints(hinge, centres_[to], from != parent);
        if (!is_written_[to]) {
            write_contents(to);
            return to;
        }
        // MuJoCo's bodies form a tree, so this is a light stand-in that is welded to the real one.
        line(R"(<inertial pos="0 0 0" mass="0.05" diaginertia="0.05 0.05 0.05"/>)");
        welds += fmt::format("    <weld body1=\"{}\" body2=\"link{}\"/>\n", name, to);
        close_body();
        return -1;
    }

    void close_body() {
        --depth_;
        line("</body>");
    }

    void write_contents(int link) {
        is_written_[link] = true;
        const Frame i = inertia_of(masses_[link], centres_[link]);
        line(fmt::format(R"(<inertial pos="0 0 0" mass="{}" fullinertia="{} {}"/>)", masses_[link].size(),
                         triple({i[0][0], i[1][1], i[2][2]}), triple({i[0][1], i[0][2], i[1][2]})));
        for (const std::string& shape : shapes_[link]) line(shape);
    }

    /// Seen from the child, the same turns are undone in the opposite order.
    void write_joints(const BodyLayout::Hinge& hinge, const Vec3& origin, bool from_child) {
        const Joint& joint = model_.joints[hinge.joint];
        const auto [z, x] = axes_of(hinge, parts_[joint.part1], parts_[joint.part2]);
        std::vector<std::string> joints;
        const auto add = [&](const std::string& kind, const Vec3& axis, const std::optional<Spring>& spring) {
            joints.push_back(fmt::format(
                R"(<joint {} pos="{}" axis="{}"{}/>)", kind, triple(parts_[joint.part1].position - origin),
                triple(from_child ? -axis : axis),
                spring ? fmt::format(R"( stiffness="{:.9g}" damping="{:.9g}")", spring->stiffness, spring->damping)
                       : ""));
        };
        const auto add_turn = [&](Axis axis, const Vec3& direction) {
            const std::string name = mjcf_name(hinge.joint, axis);
            if (const std::optional<Muscle>& muscle = hinge.muscles[static_cast<int>(axis)]) {
                add(fmt::format(R"(name="{}")", name), direction, std::nullopt);
                write_actuator(name, *muscle);
            } else if (hinge.flex) {
                add(R"(type="hinge")", direction, hinge.flex);
            }
        };
        for (int i = 0; hinge.stretch && i < 3; ++i) add(R"(type="slide")", Frame{1}[i], hinge.stretch);
        add_turn(Axis::bend, z);
        if (hinge.flex) add(R"(type="hinge")", glm::cross(z, x), hinge.flex);
        add_turn(Axis::rotate, x);
        if (from_child) std::ranges::reverse(joints);
        for (const std::string& text : joints) line(text);
    }

    void write_actuator(const std::string& name, const Muscle& muscle) {
        // MuJoCo takes a range of nothing for no limit.
        actuators += fmt::format(
            "    <position name=\"{0}\" joint=\"{0}\" kp=\"{1:.9g}\" ctrlrange=\"-{2:.9g} {2:.9g}\" "
            "forcerange=\"-{3:.9g} {3:.9g}\"/>\n",
            name, muscle.spring.stiffness, std::max(muscle.reach, 1e-6), std::max(muscle.torque, 1e-6));
        dampers += fmt::format("    <velocity name=\"{0}_speed\" joint=\"{0}\" kv=\"{1:.9g}\"/>\n", name,
                               muscle.spring.damping);
    }

    const Model& model_;
    const WorldSettings& world_;
    BodyLayout layout_;
    std::vector<Part> parts_;
    std::vector<std::vector<Vec3>> masses_;  ///< These five are by link.
    std::vector<Vec3> centres_;
    std::vector<std::vector<std::string>> shapes_;
    std::vector<std::vector<int>> hinges_at_;
    std::vector<bool> is_written_;
    std::vector<bool> is_joined_;  ///< By hinge.
    int depth_ = 2;
};

/// Listing the contact pairs saves MuJoCo its broadphase.
constexpr std::string_view mjcf_frame = R"(<mujoco model="{name}">
  <compiler angle="radian"/>
  <option timestep="{step}" gravity="0 0 {gravity}" integrator="implicitfast" cone="elliptic">
    <flag island="disable" midphase="disable"/>
  </option>
  <default>
    <geom contype="0" conaffinity="0"/>
    <pair solref="0.005 2"/>
    <default class="part">
      <geom type="sphere" size="{radius}"/>
    </default>
    <default class="stick">
      <geom type="capsule" size="0.05" rgba="0.53 0.75 0.31 1"/>
    </default>
  </default>
  <worldbody>
    <light directional="true" pos="0 0 10" dir="0.3 0.4 -0.9"/>
    <geom name="floor" type="plane" pos="0 0 -{radius}" size="0 0 1"/>
{bodies}  </worldbody>
  <contact>
{contacts}  </contact>
  <equality>
{welds}  </equality>
  <actuator>
{actuators}  </actuator>
</mujoco>
)";

}  // namespace

std::string mjcf_name(int joint, Axis axis) {
    return fmt::format("{}{}", axis == Axis::bend ? "bend" : "rotate", joint);
}

Result<std::string> write_mjcf(const Model& model, std::string_view name, const WorldSettings& world,
                               const PhysicsSettings& physics, std::vector<Diagnostic>& notes) {
    if (model.parts.empty()) return fail("this genotype has no body to write", "`convert --to dot` writes its brain");
    std::vector<std::string> missing;
    if (world.water_level) missing.emplace_back("water");
    if (Terrain{world.landscape}.has_relief()) missing.emplace_back("terrain");
    if (world.landscape.border != Border::none) missing.emplace_back("border");
    if (world.drag > WorldSettings{}.drag) missing.emplace_back("drag");
    if (physics.self_collision) missing.emplace_back("self-collision");
    if (!missing.empty()) notes.push_back({.message = "the MuJoCo model leaves out: " + join(missing, ", ")});

    const WorldSettings plain{.birth_height = world.birth_height, .friction = world.friction};
    const MjcfWriter writer{model, plain, physics};
    return fmt::format(fmt::runtime(mjcf_frame), fmt::arg("name", Markup{printable(name)}.source()),
                       fmt::arg("step", step_seconds / (fineness * physics.substeps)),
                       fmt::arg("gravity", 0 - world.gravity), fmt::arg("radius", foot_radius),
                       fmt::arg("bodies", writer.bodies), fmt::arg("contacts", writer.contacts),
                       fmt::arg("welds", writer.welds), fmt::arg("actuators", writer.actuators + writer.dampers));
}

}  // namespace phasmid
