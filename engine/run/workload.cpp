#include "engine/run/workload.h"

namespace phasmid {

Workload::Workload(std::span<const Recipe> recipes, std::int64_t first_id, std::function<bool()> is_enough)
    : recipes_(recipes), first_id_(first_id), is_enough_(std::move(is_enough)), children_(recipes.size()) {}

Workload::Piece Workload::take(std::size_t most) {
    if (next_ > 0 && is_enough_ && is_enough_()) return {};
    const std::size_t first = next_.fetch_add(most);
    if (first >= recipes_.size()) return {};
    const std::size_t count = std::min(most, recipes_.size() - first);
    return {recipes_.subspan(first, count), first_id_ + static_cast<std::int64_t>(first),
            std::span{children_}.subspan(first, count)};
}

void Workload::work_on(ChildMaker& maker, int threads) {
    const auto source = [&](Errands& errands) {
        const Piece piece = take(1);
        if (piece.recipes.empty()) return false;
        const auto done = [&maker, &place = piece.children.front()](Result<ScoredChild> child) {
            if (!maker.is_stopped()) place = std::move(child);
        };
        maker.plan(piece.recipes.front(), piece.first_id, done, errands);
        return true;
    };
    run_errands(source, {threads});
}

Result<std::vector<ScoredChild>> Workload::finish() {
    std::vector<ScoredChild> children;
    for (Place& child : children_) {
        if (!child) break;
        if (!*child) return pass_on(*child);
        children.push_back(std::move(**child));
    }
    return children;
}

}  // namespace phasmid
