#include "physics/block/islands.h"

#include <numeric>

namespace phasmid::block {
namespace {

/// A counting sort of 0 .. count - 1, by keys below the size of `ends`. That is left with where each key's run ends.
template <class Key>
void sort_by_key(int count, const Key& key_of, std::vector<int>& ends, std::vector<int>& sorted) {
    for (int i = 0; i < count; ++i) ++ends[key_of(i)];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0);
    sorted.resize(count);
    for (int i = 0; i < count; ++i) sorted[ends[key_of(i)]++] = i;
}

std::span<const int> run_of(int key, const std::vector<int>& ends, const std::vector<int>& sorted) {
    return {sorted.begin() + (key > 0 ? ends[key - 1] : 0), sorted.begin() + ends[key]};
}

}  // namespace

std::span<const Islands::Island> Islands::find(int body_count, std::span<const std::pair<int, int>> pairs) {
    sets_.reset(body_count);
    for (const auto& [first, second] : pairs) sets_.unite(first, second);
    body_ends_.assign(body_count, 0);
    pair_ends_.assign(body_count, 0);
    sort_by_key(body_count, [&](int body) { return sets_.find(body); }, body_ends_, bodies_);
    sort_by_key(static_cast<int>(pairs.size()), [&](int i) { return sets_.find(pairs[i].first); }, pair_ends_, pairs_);

    islands_.clear();
    for (int body = 0; body < body_count; ++body) {
        if (sets_.find(body) == body)
            islands_.push_back({run_of(body, body_ends_, bodies_), run_of(body, pair_ends_, pairs_)});
    }
    return islands_;
}

}  // namespace phasmid::block
