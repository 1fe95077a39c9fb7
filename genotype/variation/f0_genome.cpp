#include "genotype/variation/f0_genome.h"

#include <algorithm>

#include <glm/matrix.hpp>

#include "base/disjoint_sets.h"
#include "base/math.h"
#include "genotype/f0/writer.h"
#include "genotype/variation/brain_surgery.h"

namespace phasmid {
namespace {

Vec3 rounded(const Vec3& v) {
    return round_to(v, gene_decimals);
}

Vec3 random_vector(double deviation, Rng& rng) {
    return deviation * Vec3{rng.normal(), rng.normal(), rng.normal()};
}

Frame flip_y() {
    return {Vec3{1, 0, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 1}};
}

/// f1's grey and f0's white both mean "no colour", and only white goes unwritten.
void drop_grey(Vec3& colour) {
    if (colour == Vec3{0.5}) colour = Vec3{1};
}

void make_absolute(Model& model) {
    for (Part& part : model.parts) {
        part.position = rounded(part.position);
        // Angles are derived anew only if the frame has moved, so that untouched lines stay as they are.
        if (part.frame != frame_from_angles(part.angles)) part.angles = rounded(angles_from_frame(part.frame));
        drop_grey(part.colour);
    }
    for (Joint& joint : model.joints) {
        joint.is_delta = false;
        joint.angles = joint.offset = Vec3{0};
        drop_grey(joint.colour);
    }
}

}  // namespace

F0Genome::F0Genome(Model model) : body_(std::move(model)) {
    brain = std::exchange(body_.brain, {});
    body_.warnings.clear();
}

std::string F0Genome::write() const {
    Model model = body_;
    model.brain = brain;
    std::ranges::stable_sort(model.brain.connections, {}, &Connection::target);
    if (reshaped_) make_absolute(model);
    return write_f0(model);
}

int F0Genome::add_limb(Dice& dice) {
    if (body_.parts.empty()) return -1;
    const int base = dice.rng.below(body_.parts.size());
    Part end = body_.parts[base];
    const Vec3 angles{dice.rng.uniform(-math::pi, math::pi), 0.5 * dice.rng.normal(), dice.rng.uniform(-2.4, 2.4)};
    end.frame = end.frame * frame_from_angles(angles);
    end.position += end.frame[0] * dice.rng.uniform(0.5, 1.6);
    body_.joints.push_back({.part1 = base, .part2 = static_cast<int>(body_.parts.size())});
    body_.parts.push_back(std::move(end));
    reshaped_ = true;
    return stick_count() - 1;
}

bool F0Genome::remove_stick(Dice& dice) {
    if (body_.joints.size() < 2) return false;
    // Its other joints pass to the part that stays, which may leave one of them too long or doubled.
    const int chosen = dice.rng.below(body_.joints.size());
    const bool keep_first = dice.rng.chance(0.8);
    const int stays = keep_first ? body_.joints[chosen].part1 : body_.joints[chosen].part2;
    const int goes = keep_first ? body_.joints[chosen].part2 : body_.joints[chosen].part1;
    for (Joint& joint : body_.joints) {
        if (joint.part1 == goes) joint.part1 = stays;
        if (joint.part2 == goes) joint.part2 = stays;
    }
    std::vector<bool> doomed(body_.parts.size());
    doomed[goes] = true;
    remove(doomed, chosen);
    return true;
}

bool F0Genome::remove_limb(Dice& dice) {
    if (body_.joints.empty()) return false;
    remove(pick_limb(dice).parts);
    return !body_.joints.empty();
}

bool F0Genome::mirror_limb(Dice& dice) {
    if (body_.joints.empty()) return false;
    const Limb limb = pick_limb(dice);
    const Frame& frame = body_.parts[limb.base].frame;
    const int first = attach(F0Genome{*this}, limb, limb.base, frame * flip_y() * glm::transpose(frame));
    mirror_neurons(brain, first, dice.rng.chance(0.5));
    return true;
}

bool F0Genome::change_shape(Dice& dice) {
    if (body_.joints.empty()) return false;
    reshaped_ = true;
    const Vec3 change = random_vector(dice.step(), dice.rng);
    const int action = dice.rng.below(4);
    if (action == 0) {
        const Limb limb = pick_limb(dice);
        const Frame turn = frame_from_angles(change);
        const Vec3 pivot = body_.parts[limb.base].position;
        for (std::size_t i = 0; i < limb.parts.size(); ++i) {
            if (!limb.parts[i]) continue;
            body_.parts[i].position = pivot + turn * (body_.parts[i].position - pivot);
            body_.parts[i].frame = turn * body_.parts[i].frame;
        }
    } else if (Part& part = dice.rng.pick(body_.parts); action == 1) {
        part.frame = part.frame * frame_from_angles(change);
    } else {
        part.position += change;
    }
    return true;
}

bool F0Genome::change_material(Dice& dice) {
    const char letter = dice.pick_modifier("FWIA");
    if (letter == '\0' || body_.parts.empty()) return false;
    Part& part = dice.rng.pick(body_.parts);
    const auto change = [&](double& value, Interval range) {
        value += dice.noise(0.5 * (range.high - range.low));
        value = std::clamp(math::round_to(value, gene_decimals), range.low, range.high);
    };
    if (letter == 'F') change(part.friction, {0, 4});
    if (letter == 'W') change(part.buoyancy, {0.5, 2});
    if (letter == 'I') change(part.ingestion, {0, 1});
    if (letter == 'A') change(part.assimilation, {0, 1});
    return true;
}

bool F0Genome::close_loop(Dice& dice) {
    if (body_.parts.size() < 3) return false;
    const int from = dice.rng.below(body_.parts.size());
    std::vector<bool> is_joined(body_.parts.size());
    for (const Joint& joint : body_.joints) {
        if (joint.part1 == from || joint.part2 == from) is_joined[joint.part1] = is_joined[joint.part2] = true;
    }
    const int to = dice.pick_index(body_.parts.size(), [&](int i) {
        return !is_joined[i] && glm::distance(body_.parts[i].position, body_.parts[from].position) <= max_stick_length;
    });
    if (to < 0) return false;
    body_.joints.push_back({.part1 = from, .part2 = to});
    return true;
}

bool F0Genome::open_loop(Dice& dice) {
    if (body_.joints.size() < body_.parts.size() || body_.joints.empty()) return false;
    remove(std::vector<bool>(body_.parts.size()), dice.rng.below(body_.joints.size()));
    return true;
}

std::vector<Knob> F0Genome::knobs(const VariationSettings& settings) {
    std::vector<Knob> knobs = knobs_of(brain);
    if (settings.frozen == Frozen::body) return knobs;
    reshaped_ = true;
    for (Part& part : body_.parts) {
        const KnobName name{"p", static_cast<int>(&part - body_.parts.data())};
        for (int axis = 0; axis < 3; ++axis)
            knobs.push_back({name.with(std::string_view{"xyz"}.substr(axis, 1)),
                             Knob::Kind::shape,
                             &part.position[axis],
                             {-unbounded, unbounded},
                             0.2});
        if (settings.may_change('F'))
            knobs.push_back({name.with("fr"), Knob::Kind::material, &part.friction, {0, 4}, 0.8});
    }
    return knobs;
}

bool F0Genome::graft_from(const F0Genome& donor, Dice& dice) {
    if (body_.joints.empty() || donor.body_.joints.empty()) return false;
    const int donated = dice.rng.below(donor.body_.joints.size());
    // Relatives have the same limb at the same joint, so a swap there is likeliest to work.
    const bool at_same_place = donated < stick_count() && dice.rng.chance(0.5);
    Limb replaced = at_same_place ? limb_at(donated) : pick_limb(dice);
    const Limb limb = donor.limb_at(donated);

    const Frame turn = body_.parts[replaced.base].frame * glm::transpose(donor.body_.parts[limb.base].frame);
    match_tempo(brain, attach(donor, limb, replaced.base, turn));
    if (at_same_place || dice.rng.chance(0.5)) {
        replaced.parts.resize(body_.parts.size());
        remove(replaced.parts);
    }
    return true;
}

F0Genome::Limb F0Genome::limb_at(int joint) const {
    Limb limb{.base = body_.joints[joint].part1};
    DisjointSets pieces{body_.parts.size()};
    for (const Joint& other : body_.joints) {
        if (other.part1 != limb.base && other.part2 != limb.base) pieces.unite(other.part1, other.part2);
    }
    for (int i = 0; i < std::ssize(body_.parts); ++i)
        limb.parts.push_back(pieces.find(i) == pieces.find(end_of(joint)));
    return limb;
}

void F0Genome::remove(const std::vector<bool>& parts, int joint) {
    follow_body(brain, remove_parts(body_, parts, joint));
    reshaped_ = true;
}

int F0Genome::attach(const F0Genome& donor, const Limb& limb, int base, const Frame& turn) {
    const int first_part = static_cast<int>(body_.parts.size());
    const int first_joint = stick_count();
    const Vec3 origin = donor.body_.parts[limb.base].position;
    SiteMap map;
    for (std::size_t i = 0; i < limb.parts.size(); ++i) {
        map.parts.push_back(limb.parts[i] ? static_cast<int>(body_.parts.size()) : -1);
        if (!limb.parts[i]) continue;
        Part part = donor.body_.parts[i];
        part.position = body_.parts[base].position + turn * (part.position - origin);
        part.frame = turn * part.frame;
        if (glm::determinant(turn) < 0) part.frame = part.frame * flip_y();  // A frame stays right-handed.
        body_.parts.push_back(std::move(part));
    }
    map.parts[limb.base] = base;
    for (Joint joint : donor.body_.joints) {
        const bool is_in_limb = limb.parts[joint.part1] || limb.parts[joint.part2];
        map.joints.push_back(is_in_limb ? stick_count() : -1);
        joint.part1 = map.parts[joint.part1];
        joint.part2 = map.parts[joint.part2];
        if (is_in_limb) body_.joints.push_back(std::move(joint));
    }
    reshaped_ = true;
    return graft_neurons(brain, donor.brain, map, first_part, first_joint);
}

}  // namespace phasmid
