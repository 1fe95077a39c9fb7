#pragma once

#include <numeric>
#include <vector>

namespace phasmid {

/// Union-find over 0 .. size - 1. A set is named by its least member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) { reset(size); }

    /// Each member is in a set of its own again.
    void reset(std::size_t size) {
        parent_.resize(size);
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    int find(int member) {
        while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
        return member;
    }

    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        parent_[a < b ? b : a] = a < b ? a : b;
    }

private:
    std::vector<int> parent_;
};

}  // namespace phasmid
