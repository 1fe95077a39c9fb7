#include "render/scene/flesh.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "engine/sim/looks/anatomy.h"
#include "engine/sim/looks/coat.h"
#include "engine/sim/receptor.h"
#include "physics/terrain.h"

namespace phasmid {
namespace {

constexpr Vec3 upwards{0, 0, 1};
constexpr double least_grip = 0.3;  ///< A part with less friction slides, and gets no toes.
constexpr double claw_grip = 1.5;

Vec3 direction_of(const Vec3& v) {
    return v / std::max(glm::length(v), 1e-9);
}

/// What is left of `v` across the unit vector `axis`.
Vec3 square_to(const Vec3& axis, const Vec3& v) {
    return direction_of(v - axis * glm::dot(v, axis));
}

class Sculptor {
public:
    Sculptor(Scene& scene, const Figure& figure)
        : scene_(scene),
          figure_(figure),
          model_(figure.model),
          coat_(coat_of(model_)),
          anatomy_(model_, coat_.girth, figure.front),
          at_(figure.pose.positions) {
        if (figure.badge) coat_.marks = coat_.trim = *figure.badge;
        // The physics knows only thin sticks, so a thick part is lifted to lie on the ground and not in it.
        const Terrain terrain{figure.settings.world.landscape};
        for (std::size_t i = 0; i < at_.size(); ++i) {
            const double lift = 0.85 * anatomy_.places[i].radius - ground_drop;
            if (lift > 0) at_[i].z += std::clamp(terrain.height(at_[i].x, at_[i].y) + lift - at_[i].z, 0.0, lift);
        }
    }

    void sculpt() {
        for (int i = 0; i < std::ssize(model_.joints); ++i) add_stick(i);
        add_head();
        for (int i = 0; i < std::ssize(at_); ++i) {
            if (role_of(i) == Role::foot) add_foot(i);
            if (role_of(i) == Role::foot || role_of(i) == Role::tail) add_fin(i);
        }
        for (int i = 0; i < std::ssize(model_.brain.neurons); ++i) add_sense(i);
    }

private:
    using Role = Anatomy::Role;

    [[nodiscard]] Role role_of(int part) const { return anatomy_.places[part].role; }
    [[nodiscard]] double radius_of(int part) const { return anatomy_.places[part].radius; }
    [[nodiscard]] Colour skin_of(const Vec3& genes) const { return has_colour(genes) ? Colour{genes, 1} : coat_.skin; }

    /// From 0 in the air to 1 under water.
    [[nodiscard]] double wetness_of(int part) const {
        const std::optional<double>& level = figure_.settings.world.water_level;
        return level ? std::clamp((*level - at_[part].z) / 0.4, 0.0, 1.0) : 0;
    }

    void add(Capsule capsule, Piece piece) {
        capsule.piece = piece;
        scene_.capsules.push_back(capsule);
    }

    void add_stick(int index) {
        const Joint& joint = model_.joints[index];
        const int a = joint.part1;
        const int b = joint.part2;
        const Vec3 axis = direction_of(at_[b] - at_[a]);
        const Vec3 up = square_to(axis, figure_.pose.frames[b][2]);
        Capsule stick =
            cone(at_[a], anatomy_.radius_towards(a, b), at_[b], anatomy_.radius_towards(b, a), skin_of(joint.colour));
        stick.markings = {coat_.marks, coat_.stripes * glm::cross(up, axis), coat_.rings};
        add(stick, {Piece::Kind::joint, index});

        const double wet = std::min(wetness_of(a), wetness_of(b));
        const auto is_spine = [&](int part) { return role_of(part) != Role::limb && role_of(part) != Role::foot; };
        if (wet == 0 || !is_spine(a) || !is_spine(b)) return;
        const auto crest = [&](int part) {
            return at_[part] + (role_of(part) == Role::trunk ? radius_of(part) + 0.2 * wet : 0) *
                                   square_to(figure_.pose.frames[part][0], figure_.pose.frames[part][2]);
        };
        add_web({at_[a], at_[b], crest(b), crest(a)});
    }

    /// A thin sheet from the root at its first corner, with a rim that smooths its outline.
    void add_web(const Quad& corners) {
        scene_.faces.push_back({corners, coat_.trim});
        for (std::size_t i = 0; i < corners.size(); ++i)
            add(as_detail({corners[i], corners[(i + 1) % corners.size()], 0.016, coat_.trim}), {});
    }

    [[nodiscard]] Vec3 ahead() const {
        const int head = anatomy_.head;
        const Vec3& own = figure_.pose.frames[head][0];
        if (anatomy_.faces_along_x) return own;
        if (const int neck = anatomy_.places[head].neighbour; neck >= 0 && at_[head] != at_[neck])
            return direction_of(at_[head] - at_[neck]);
        Vec3 rest{0};
        for (const Part& part : model_.parts) rest += part.position - model_.parts[head].position;
        return glm::dot(rest, model_.parts[head].frame[0]) > 1e-6 ? -own : own;
    }

    void add_head() {
        const int head = anatomy_.head;
        const double radius = radius_of(head);
        const Vec3 forward = ahead();
        const Vec3 up = square_to(forward, upwards + 0.2 * figure_.pose.frames[head][2]);
        const Vec3 side = glm::cross(up, forward);
        const Piece piece{Piece::Kind::part, head};
        const Colour skin = skin_of(model_.parts[head].colour);
        const Vec3 snout = at_[head] + radius * (1.15 * forward - 0.1 * up);
        add(cone(at_[head], 1.08 * radius, snout, 0.6 * radius, skin), piece);
        for (const double way : {-1.0, 1.0}) {
            const Vec3 outwards = glm::normalize(0.42 * forward + 0.55 * way * side + 0.8 * up);
            const Vec3 centre = at_[head] + 1.08 * radius * outwards;
            const double size = (0.055 + 0.28 * radius) * coat_.eye_size;
            add_eye(centre, size, 0.55 * forward + 0.55 * way * side + 0.1 * up, piece);
            // One that senses nothing around it goes about half asleep.
            const Vec3 lid = centre + size * (0.2 * up - 0.06 * forward);
            if (!anatomy_.looks_out) add(as_detail({lid, lid, 1.02 * size, skin}), piece);
            const Vec3 corner = snout + radius * (0.42 * way * side - 0.3 * forward - 0.42 * up);
            add(as_detail({snout + radius * (0.5 * forward - 0.22 * up), corner, 0.1 * radius, rgb(0x3A2228)}), piece);
        }
    }

    /// The pupil turns from where it would `rest` towards what the creature attends to.
    void add_eye(const Vec3& centre, double size, const Vec3& rest, Piece piece) {
        const bool is_drawn_away = figure_.attention && anatomy_.looks_out;
        const Vec3 pull = is_drawn_away ? direction_of(*figure_.attention - centre) : Vec3{0};
        const Vec3 pupil = centre + 0.52 * size * direction_of(rest + 0.8 * pull);
        add(as_detail({centre, centre, size, rgb(0xFFFDF4), 0.35F}), piece);
        add(as_detail({pupil, pupil, 0.6 * size, rgb(0x17141C)}), piece);
    }

    void add_foot(int part) {
        const double friction = model_.parts[part].friction;
        const double size = (1 - wetness_of(part)) * (friction < claw_grip ? 0.16 : 0.22) * coat_.girth;
        if (friction < least_grip || size == 0) return;
        const Vec3 limb = direction_of(at_[part] - at_[anatomy_.places[part].neighbour]);
        const Vec3 outwards = direction_of(at_[part] - figure_.pose.centre);
        const Vec3 way = direction_of((limb + 0.4 * outwards) * Vec3{1, 1, limb.z > 0 ? 1 : 0.15});
        const Vec3 across = direction_of(glm::cross(upwards + 0.1 * figure_.pose.frames[part][2], way));
        const double root = 0.8 * radius_of(part);
        for (const double spread : {-0.75, 0.0, 0.75}) {
            const Vec3 tip = at_[part] + (size + root) * direction_of(way + spread * across);
            const double end = friction < claw_grip ? 0.75 * root : 0.012;
            add(as_detail(cone(at_[part], root, tip, end, coat_.trim)), {Piece::Kind::part, part});
        }
    }

    /// It unfolds under water, and stands across the way in which its muscle beats it.
    void add_fin(int part) {
        const double size = wetness_of(part) * (role_of(part) == Role::tail ? 0.62 : 0.42);
        if (size == 0) return;
        const Vec3 axis = direction_of(at_[part] - at_[anatomy_.places[part].neighbour]);
        const Vec3 span = square_to(axis, figure_.pose.frames[part][2]);
        const Vec3 root = at_[part] - 0.55 * size * axis;
        const Vec3 notch = at_[part] + (role_of(part) == Role::tail ? 0.4 : 0.9) * size * axis;
        for (const double way : {-1.0, 1.0}) {
            add_web({root, at_[part] + size * (0.15 * axis + 0.55 * way * span),
                     at_[part] + size * (0.95 * axis + 0.8 * way * span), notch});
        }
    }

    /// The eyes of the head stand for all that it has there.
    void add_sense(int index) {
        const Neuron& neuron = model_.brain.neurons[index];
        if (!can_run(neuron) || neuron.part < 0 || !neuron.is(phasmid::Role::receptor)) return;
        const Piece piece{Piece::Kind::neuron, index};
        const Vec3& at = at_[neuron.part];
        const double radius = radius_of(neuron.part);
        const Frame& frame = figure_.pose.frames[neuron.part];
        const Vec3 facing = frame * Receptor{model_, index}.direction;
        const Mark mark = neuron.type->mark;
        if ((mark == Mark::eye || mark == Mark::ray) && neuron.part != anatomy_.head)
            add_eye(at + radius * direction_of(facing + upwards), 0.04 + 0.25 * radius, facing, piece);
        if (mark == Mark::whisker)
            add(as_detail(cone(at, 0.02, at + (radius + 0.4) * facing, 0.006, coat_.marks)), piece);
        if (mark != Mark::antennae) return;
        for (const double way : {-1.0, 1.0}) {
            const Vec3 tip = at + (radius + 0.36) * direction_of(upwards + 0.4 * way * frame[1] + 0.3 * facing);
            add(as_detail(cone(at, 0.03, tip, 0.012, coat_.skin)), piece);
            add(as_detail({tip, tip, 0.045, coat_.trim}), piece);
        }
    }

    Scene& scene_;
    const Figure& figure_;
    const Model& model_;
    Coat coat_;
    Anatomy anatomy_;
    std::vector<Vec3> at_;  ///< Where each part is drawn.
};

}  // namespace

void add_flesh(Scene& scene, const Figure& figure) {
    if (!figure.model.parts.empty()) Sculptor{scene, figure}.sculpt();
}

}  // namespace phasmid
