#include "neuro/temperament/appraisal.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

/// No threat counts as more than this many times the creature's confidence.
constexpr double worst_odds = 8;

/// A kept distance may be off by this share.
constexpr double keeping_slack = 0.2;

double weight_of(const TemperamentGenes& genes, Behaviour::Kind kind, Category category) {
    double sum = 0;
    for (const Behaviour& behaviour : genes.behaviours)
        sum += behaviour.kind == kind && behaviour.category == category ? behaviour.weight : 0;
    return sum;
}

void keep_nearest(std::vector<Percept>& things) {
    if (things.size() <= most_noticed) return;
    std::ranges::partial_sort(things, things.begin() + most_noticed, {},
                              [](const Percept& thing) { return std::pair{thing.distance, thing.id}; });
    things.resize(most_noticed);
}

}  // namespace

void Appraisal::appraise(const TemperamentGenes& genes, const Outlook& outlook) {
    radius_ = genes.radius;
    fear_ = peers_ = 0;
    areas_.clear();
    pulls_.clear();

    // Each stage needs those before it: safety depends on fear, and the worth of food on the ground.
    const Nearest nearest = sort_out(outlook.things);
    weigh_strangers(genes, outlook);
    follow_behaviours(genes, nearest);
    for (const Percept& ally : kin_) {
        areas_.push_back(
            {GroundArea::Kind::safe, ally.offset, 0.3 * near(ally.distance) * (0.2 + std::min(1.0, fear_))});
        peers_ += ally.obedience / static_cast<double>(kin_.size());
    }
    weigh_food(genes, outlook);
}

double Appraisal::ground(Vec2 offset) const {
    const double width = radius_ / 4;
    double sum = 0;
    for (const GroundArea& area : areas_) {
        const double along = glm::dot(offset, area.end);
        const Vec2 away = along > 0 ? offset - area.end * std::min(1.0, along / glm::dot(area.end, area.end)) : offset;
        const double square = glm::dot(away, away);
        if (square < width * width) sum += area.value * (1 - std::sqrt(square) / width);
    }
    return sum;
}

Appraisal::Nearest Appraisal::sort_out(std::span<const Percept> things) {
    kin_.clear();
    strangers_.clear();
    Nearest nearest{};
    for (const Percept& thing : things) {
        if (thing.distance >= radius_) continue;
        if (is_creature(thing.category)) (thing.category == Category::kin ? kin_ : strangers_).push_back(thing);
        const Percept*& best = nearest[static_cast<int>(thing.category)];
        if (best == nullptr || thing.distance < best->distance) best = &thing;
    }
    keep_nearest(kin_);
    keep_nearest(strangers_);
    return nearest;
}

void Appraisal::weigh_strangers(const TemperamentGenes& genes, const Outlook& outlook) {
    double confidence = std::max(genes.esteem * outlook.strength, 1e-9);
    double company = 0;
    for (const Percept& ally : kin_) {
        confidence += genes.trust * ally.strength * near(ally.distance);
        company += near(ally.distance);
    }
    const double dread = weight_of(genes, Behaviour::Kind::dread, Category::stranger);
    const double hostility =
        genes.aggression * (1 + genes.pack * company) + weight_of(genes, Behaviour::Kind::hate, Category::stranger);
    const double appetite = genes.carnivory * std::max(0.0, 2 * outlook.hunger - 1);

    std::array<double, most_noticed> backing{};
    for (std::size_t i = 0; i < strangers_.size(); ++i) {
        const Percept& stranger = strangers_[i];
        for (std::size_t j = i + 1; j < strangers_.size(); ++j) {
            const double closeness = near(glm::distance(stranger.offset, strangers_[j].offset));
            backing[i] += closeness * strangers_[j].strength;
            backing[j] += closeness * stranger.strength;
        }
        const double threat = stranger.strength + genes.group * backing[i];
        const double fright = genes.fear * std::min(threat / confidence, worst_odds) + dread;
        const double anger = 2 * hostility * confidence / (confidence + threat);
        const double meat = appetite * stranger.value;
        const double greed = genes.desire * (stranger.carried + meat);
        const double margin = (anger + greed - fright) * near(stranger.distance);
        add_bad(stranger.offset, -margin);
        if (margin <= 0) continue;
        areas_.push_back({GroundArea::Kind::good, stranger.offset, margin});
        const bool robs = greed > anger && stranger.carried >= meat;
        pulls_.push_back({greed > anger ? Motive::desire : Motive::aggression, margin, stranger.offset, stranger.id,
                          robs ? Act::grip : Act::strike});
    }
}

void Appraisal::follow_behaviours(const TemperamentGenes& genes, const Nearest& nearest) {
    // Only the nearest of a category counts, or a patch of some disliked food would add up to a panic.
    for (const Behaviour& behaviour : genes.behaviours) {
        const Percept* thing = nearest[static_cast<int>(behaviour.category)];
        if (thing == nullptr) continue;
        const double size = behaviour.weight * near(thing->distance);
        if (behaviour.kind == Behaviour::Kind::dread && behaviour.category != Category::stranger) {
            add_bad(thing->offset, size);
        } else if (behaviour.kind == Behaviour::Kind::seek) {
            pulls_.push_back({Motive::specific, size, thing->offset, thing->id, Act::stay});
        } else if (behaviour.kind == Behaviour::Kind::keep && thing->distance > 0) {
            const double excess = thing->distance - behaviour.distance;
            const double error = std::abs(excess) / behaviour.distance;
            if (error <= keeping_slack) continue;
            pulls_.push_back({Motive::specific, behaviour.weight * std::min(1.0, error),
                              thing->offset * (excess / thing->distance), thing->id, Act::stay});
        }
    }
}

void Appraisal::weigh_food(const TemperamentGenes& genes, const Outlook& outlook) {
    for (const Percept& thing : outlook.things) {
        if (!is_food(thing.category) && thing.category != Category::corpse) continue;
        const double taste = (is_food(thing.category) ? 1 : genes.carnivory) *
                             std::max(0.0, 1 - weight_of(genes, Behaviour::Kind::dread, thing.category));
        const double worth = genes.desire * outlook.hunger * taste * thing.value * near(thing.distance);
        if (worth <= 0) continue;
        pulls_.push_back(
            {Motive::desire, worth * std::clamp(1 + ground(thing.offset), 0.0, 2.0), thing.offset, thing.id, Act::eat});
    }
}

void Appraisal::add_bad(Vec2 end, double badness) {
    if (badness <= 0) return;
    areas_.push_back({GroundArea::Kind::bad, end, -badness});
    fear_ += badness;
}

}  // namespace phasmid
