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
        const auto [heavy, light] = std::minmax(contact->link->inverse_mass, contact->other->inverse_mass);
        turns = std::max(turns, std::min(light / heavy / mass_ratio_per_turn, most));
    }
    return static_cast<int>(turns);
}

template <class T>
[[gnu::noinline]] void enlarge(std::vector<T>& scratch, std::size_t count) {
    scratch.resize(count);
}

template <class T>
void make_room(std::vector<T>& scratch, std::size_t count) {
    if (scratch.size() < count) enlarge(scratch, count);
}

}  // namespace

void Solver::solve(const Problem& problem, const PhysicsSettings& settings, float dt) {
    wide::run(settings.instructions, [&] {
        const std::span<HingeBlock> hinges = set_up(problem.hinges);
        const std::size_t first_object = problem.contacts.size();
        make_room(contacts_, first_object + problem.of_objects.size());
        const std::span all{contacts_.data(), first_object + problem.of_objects.size()};
        // A stack stands stillest on all of its last impulses. But every contact must keep the same share, or what is
        // between two that differ gets a kick in each step.
        const float kept = first_object == 0 && hinges.empty() ? 1 : warm_start;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i].set_up(i < first_object ? *problem.contacts[i] : *problem.of_objects[i - first_object], dt, kept);

        const int turns = turns_for(problem.of_objects);
        for (int left = settings.block_iterations; left > 0; --left) {
            for (HingeBlock& hinge : hinges) hinge.solve();
            for (int turn = 0; turn < turns; ++turn) {
                for (ContactBlock& contact : turn == 0 ? all : all.subspan(first_object)) contact.solve();
            }
        }
        for (const ContactBlock& contact : all) contact.finish();
    });
}

std::span<HingeBlock> Solver::set_up(std::span<const std::span<HingeGroup>> bodies) {
    std::size_t count = 0;
    for (const std::span<HingeGroup> groups : bodies) {
        make_room(hinges_, count + groups.size() * HingeGroup::capacity);
        for (HingeGroup& group : groups) {
            HingeBlock::set_up(group, &hinges_[count]);
            count += group.size();
        }
    }
    return {hinges_.data(), count};
}

}  // namespace phasmid::block
