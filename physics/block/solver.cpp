#include "physics/block/solver.h"

namespace phasmid::block {
namespace {

constexpr int turns_when_stacked = 4;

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
        make_room(contacts_, problem.contacts.size() + problem.stacked.size());
        const std::span all{contacts_.data(), problem.contacts.size() + problem.stacked.size()};
        const std::size_t first_stacked = problem.contacts.size();
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool is_stacked = i >= first_stacked;
            all[i].set_up(is_stacked ? *problem.stacked[i - first_stacked] : *problem.contacts[i], dt,
                          is_stacked ? 1 : warm_start);
        }

        const int turns = problem.stacked.empty() ? 1 : turns_when_stacked;
        for (int left = settings.block_iterations; left > 0; --left) {
            for (HingeBlock& hinge : hinges) hinge.solve();
            for (int turn = 0; turn < turns; ++turn) {
                for (ContactBlock& contact : turn == 0 ? all : all.subspan(first_stacked)) contact.solve();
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
