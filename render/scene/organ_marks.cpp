#include "render/scene/organ_marks.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "engine/sim/receptor.h"

namespace phasmid {
namespace {

/// Draws one neuron's mark, in the frame of its part or, on a joint, of that joint's second part.
class OrganPainter {
public:
    OrganPainter(std::vector<Capsule>& capsules, const Figure& figure, int neuron)
        : capsules_(capsules), figure_(figure), receptor_(figure.model, neuron), signal_(figure.pose.outputs[neuron]) {
        const int part = std::max(receptor_.other_part, 0);
        start_ = figure.pose.positions[std::max(receptor_.part, 0)];
        end_ = figure.pose.positions[part];
        frame_ = figure.pose.frames[part];
        radius_ = stick_radius(figure.model.parts[part]);
        style_ = {.colour = neuron_colour(figure.model.brain.neurons[neuron]), .piece = {Piece::Kind::neuron, neuron}};
    }

    void draw() {
        switch (receptor_.type->mark) {
            case Mark::bellies:
                return bend();
            case Mark::collar:
                return rotate();
            case Mark::plumb_line:
                return plumb_line();
            case Mark::spirit_level:
                return spirit_level();
            case Mark::whisker:
                return whisker();
            case Mark::antennae:
                return antennae();
            case Mark::droplet:
                return droplet();
            case Mark::ball:
                return ball(end_ + Vec3{0, 0, 3.4 * radius_}, 0.02 + 0.06 * std::cbrt(std::clamp(signal_, 0.0, 2.0)));
            case Mark::pointer:
                return pointer();
            case Mark::eye:
                return eye();
            case Mark::ray:
                return ray();
            case Mark::needle:
                return needle();
            case Mark::vane:
                return vane();
            case Mark::dial:
                return dial();
            case Mark::none:
                return;
        }
    }

private:
    /// The way that counts as ahead.
    void pointer() { line(end_, end_ + 4 * radius_ * frame_[0], 0.3 * radius_); }

    void line(const Vec3& from, const Vec3& to, double radius) {
        capsules_.push_back(style_);
        capsules_.back().from = from;
        capsules_.back().to = to;
        capsules_.back().radius = radius;
    }

    void ball(const Vec3& at, double radius) { line(at, at, radius); }

    /// A muscle is dull at rest and brightens with its signal.
    void show_effort() {
        const auto effort = static_cast<float>(std::min(1.0, std::abs(signal_)));
        style_.colour = glm::mix(style_.colour * Colour{0.72F, 0.72F, 0.72F, 1}, style_.colour, effort);
        style_.glow = 0.4F * effort;
    }

    /// A pair of bellies beside the stick; the one on the side that it is told to bend to swells.
    void bend() {
        show_effort();
        const Vec3 along = end_ - start_;
        for (const double side : {-1.0, 1.0}) {
            const Vec3 offset = side * 0.9 * radius_ * frame_[1];
            line(start_ + 0.17 * along + offset, start_ + 0.42 * along + offset,
                 radius_ * (0.8 + 0.55 * std::clamp(side * signal_, -0.4, 1.0)));
        }
    }

    /// A collar with a bead that turns with the stick.
    void rotate() {
        show_effort();
        const Vec3 centre = start_ + 0.62 * (end_ - start_);
        style_.radius = radius_ * (0.36 + 0.2 * std::abs(signal_));
        add_ring(capsules_, centre, 1.5 * radius_ * frame_[1], 1.5 * radius_ * frame_[2], style_);
        ball(centre + 2.2 * radius_ * frame_[2], 0.7 * radius_);
    }

    void plumb_line() {
        const Vec3 top = start_ + 0.8 * (end_ - start_) + Vec3{0, 0, 0.3};
        line(top - Vec3{0, 0, 0.3}, top, 0.012);
        ball(top, 0.05);
    }

    void spirit_level() {
        const Vec3 centre = end_ + 2.3 * radius_ * frame_[2];
        const Vec3 along = 0.14 * (frame_ * receptor_.direction);
        line(centre - along, centre + along, 0.028);
        ball(centre + signal_ * along, 0.048);
    }

    /// It ends where it meets something, and its tip then lights up.
    void whisker() {
        const double length = receptor_.reach * figure_.settings.receptors.touch_range * std::clamp(-signal_, 0.0, 1.0);
        const Vec3 tip = end_ + std::max(length, 1.5 * radius_) * (frame_ * receptor_.direction);
        const bool feels = signal_ > -1;
        style_.colour = rgb(0x4A4036);
        line(end_, tip, 0.011);
        style_.colour = feels ? rgb(0xFF8A1F) : rgb(0xF5E6C8);
        style_.glow = feels ? 0.6F : 0;
        ball(tip, feels ? 0.05 : 0.03);
    }

    void antennae() {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 tip = end_ + frame_ * Vec3{0.14, 0.15 * side, 0.32};
            line(end_, tip, 0.012);
            ball(tip, 0.035 + 0.045 * std::sqrt(std::clamp(signal_, 0.0, 1.0)));
        }
    }

    [[nodiscard]] Vec3 facing() const { return frame_ * receptor_.direction; }

    /// It bulges out of its part on the side that it faces. Returns where its pupil is.
    Vec3 eyeball() {
        const double size = 0.04 + 0.4 * radius_;
        const Vec3 centre = end_ + 1.1 * radius_ * facing() + 0.8 * radius_ * frame_[2];
        const Vec3 pupil = centre + 0.6 * size * facing();
        const Capsule own = style_;
        style_.glow = 0.5F * static_cast<float>(std::max(signal_, 0.0));
        ball(centre, size);
        style_ = {.colour = rgb(0x1C1A20), .piece = own.piece};
        ball(pupil, 0.55 * size);
        style_ = own;
        return pupil;
    }

    void eye() { eyeball(); }

    /// A thread joins it to what it sees.
    void ray() {
        const Vec3 pupil = eyeball();
        if (signal_ > 0) line(pupil, end_ + (1 - signal_) * figure_.settings.receptors.sight_range * facing(), 0.006);
    }

    /// It points along the world's x axis.
    void needle() {
        const Vec3 pivot = end_ + 2.2 * radius_ * frame_[2];
        line(end_, pivot, 0.012);
        line(pivot, pivot + Vec3{0.16, 0, 0}, 0.022);
        style_.colour = rgb(0xF4F1EA);
        line(pivot, pivot - Vec3{0.16, 0, 0}, 0.022);
    }

    /// A streamer that trails with the speed.
    void vane() {
        const Vec3 top = end_ + 2.6 * radius_ * frame_[2];
        line(end_, top, 0.012);
        line(top, top - 0.4 * std::tanh(signal_ / 3) * facing(), 0.025);
    }

    /// A hand at the stick's root.
    void dial() {
        const Vec3 hub = start_ + 0.1 * (end_ - start_) + 1.4 * radius_ * frame_[2];
        const double angle = math::pi * std::clamp(signal_, -1.0, 1.0);
        ball(hub, 0.04);
        line(hub, hub + 0.16 * (frame_ * Vec3{std::cos(angle), std::sin(angle), 0}), 0.015);
    }

    void droplet() {
        style_.glow = signal_ > 0 ? 0.6F : 0;
        for (int i = 0; i < 4; ++i) ball(end_ + frame_[2] * (2.3 * radius_ + 0.04 * i), 0.07 - 0.017 * i);
    }

    std::vector<Capsule>& capsules_;
    const Figure& figure_;
    Receptor receptor_;  ///< For a muscle too, it says which parts the neuron lies between.
    double signal_;
    Vec3 start_{0};
    Vec3 end_{0};
    Frame frame_{1};
    double radius_ = 0;
    Capsule style_;
};

}  // namespace

void add_ring(std::vector<Capsule>& capsules, const Vec3& centre, const Vec3& u, const Vec3& v, Capsule style) {
    constexpr int segments = 12;
    style.to = centre + u;
    for (int i = 1; i <= segments; ++i) {
        const double angle = 2 * math::pi * i / segments;
        style.from = style.to;
        style.to = centre + std::cos(angle) * u + std::sin(angle) * v;
        capsules.push_back(style);
    }
}

void add_organ_marks(std::vector<Capsule>& capsules, const Figure& figure) {
    if (figure.model.parts.empty()) return;
    const std::vector<Neuron>& neurons = figure.model.brain.neurons;
    for (int i = 0; i < std::ssize(neurons); ++i) {
        if (can_run(neurons[i]) && neurons[i].type->mark != Mark::none) OrganPainter{capsules, figure, i}.draw();
    }
}

}  // namespace phasmid
