#include "engine/trial/seating.h"

#include "base/math.h"

namespace phasmid {
namespace {

/// Of the level circle about the mean of its parts that holds them all.
double level_radius_of(const Model& model) {
    glm::dvec2 middle{0};
    for (const Part& part : model.parts) middle += glm::dvec2{part.position} / static_cast<double>(model.parts.size());
    double radius = 0;
    for (const Part& part : model.parts) radius = std::max(radius, glm::distance(glm::dvec2{part.position}, middle));
    return radius;
}

int first_seat(const ContestSettings& contest, int repeat) {
    if (contest.side != ContestSettings::Side::both) return contest.side == ContestSettings::Side::first ? 0 : 1;
    // Sides alternate, and are the other way round when the same opponents come again.
    return (repeat % contest.meetings() + repeat / contest.meetings()) % 2;
}

}  // namespace

std::vector<Entrant> entrants_of(const Model& model, const SimulationSettings& settings, int repeat) {
    const ContestSettings& contest = settings.contest;
    std::vector<Entrant> entrants;
    entrants.emplace_back(model, settings.physics);
    for (int i = 0; contest.is_on() && i < contest.creatures - 1; ++i) {
        const int turn = repeat % contest.meetings() * (contest.creatures - 1) + i;
        entrants.emplace_back(
            contest.opponents.empty() ? model : *contest.opponents[turn % contest.opponents.size()].model,
            settings.physics);
    }
    return entrants;
}

void seat_entrants(std::span<Entrant> entrants, const ContestSettings& contest, int repeat, Rng rng) {
    const auto count = static_cast<int>(entrants.size());
    const double first_angle = rng.uniform(0, 2 * math::pi);
    for (int i = 0; i < count; ++i) {
        Entrant& entrant = entrants[i];
        entrant.seat = (i + first_seat(contest, repeat)) % count;
        const double angle = first_angle + 2 * math::pi * entrant.seat / count;
        const double distance = (contest.gap / 2 + level_radius_of(*entrant.model)) / math::sin(math::pi / count);
        entrant.offset = distance * glm::dvec2{math::cos(angle), math::sin(angle)};
        entrant.heading = angle + math::pi;
    }
}

bool overfill_ring(std::span<const Entrant> entrants, const ContestSettings& contest) {
    const auto is_outside = [&](const Entrant& entrant) { return glm::length(entrant.offset) >= contest.radius; };
    return contest.game == ContestSettings::Game::sumo && std::ranges::count_if(entrants, is_outside) > 1;
}

}  // namespace phasmid
