#include "physics/block/solver.h"

#include <algorithm>

namespace phasmid::block {
namespace {

/// In each pass. A light object under a heavy one hands on only its own share of the weight in a turn.
int turns_for(std::span<Contact* const> of_objects) {
    constexpr float fewest = 4;
    constexpr float most = 128;
    constexpr float mass_ratio_per_turn = 8;
    float turns = of_objects.empty() ? 1 : fewest;
    for (const Contact* contact : of_objects) {
        if (contact->other == nullptr) continue;
        const auto [heavy, light] =
            std::minmax(contact->link->lightness.inverse_mass, contact->other->lightness.inverse_mass);
        turns = std::max(turns, std::min(light / heavy / mass_ratio_per_turn, most));
    }
    return static_cast<int>(turns);
}

}  // namespace

void Solver::solve(const Problem& problem) {
    const Regime& regime = problem.bodies.front()->regime;
    blocks_.clear();
    for (Rack* body : problem.bodies) blocks_.add(*body);

    // A stack stands stillest on all of its last impulses. But every contact must keep the same share, or what is
    // between two that differ gets a kick in each step.
    const float kept = problem.contacts.empty() && blocks_.is_empty() ? 1 : warm_start;
    contacts_.clear();
    for (Contact* contact : problem.contacts) contacts_.emplace_back().set_up(*contact, 1 / regime.dt, kept);
    for (Contact* contact : problem.of_objects) contacts_.emplace_back().set_up(*contact, 1 / regime.dt, kept);

    const std::span all{contacts_};
    const int turns = turns_for(problem.of_objects);
    for (int pass = 0; pass < regime.passes; ++pass) {
        blocks_.solve_hinges();
        for (const ContactBlock& contact : all.first(problem.contacts.size())) contact.solve();
        blocks_.solve_ground();
        for (int turn = 0; turn < turns; ++turn) {
            for (const ContactBlock& contact : all.subspan(problem.contacts.size())) contact.solve();
        }
    }
    blocks_.finish();
}

}  // namespace phasmid::block
