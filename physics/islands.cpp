#include "physics/islands.h"

namespace phasmid {

void Islands::reset(int body_count) {
    sets_.reset(body_count);
    joins_.clear();
    island_of_.resize(body_count);
    islands_.resize(body_count);
}

void Islands::join(int first, int second, btPersistentManifold* manifold) {
    sets_.unite(first, second);
    joins_.emplace_back(first, manifold);
}

std::span<const Islands::Island> Islands::find() {
    int count = 0;
    for (int body = 0; body < std::ssize(island_of_); ++body) {
        const int first = sets_.find(body);
        if (first == body) {
            islands_[count].bodies.clear();
            islands_[count].manifolds.clear();
        }
        island_of_[body] = first == body ? count++ : island_of_[first];
        islands_[island_of_[body]].bodies.push_back(body);
    }
    for (const auto& [body, manifold] : joins_) islands_[island_of_[body]].manifolds.push_back(manifold);
    return std::span{islands_}.first(count);
}

}  // namespace phasmid
