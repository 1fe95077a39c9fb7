#include "render/studio/state/brain_layout.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/disjoint_sets.h"

namespace phasmid {
namespace {

using Lists = std::vector<std::vector<int>>;

constexpr double group_gap = 0.25;

/// Every neuron comes before those that it feeds, except where that would close a loop.
std::vector<int> flow_order(const Lists& sources, const Brain& brain) {
    std::vector<int> roots(sources.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_partition(roots, [&](int i) { return brain.neurons[i].is(Role::muscle); });

    std::vector<int> order;
    std::vector<bool> seen(sources.size());
    for (const int root : roots) {
        std::vector<std::pair<int, std::size_t>> path;
        if (!seen[root]) path.emplace_back(root, 0);
        while (!path.empty()) {
            const auto [node, next] = path.back();
            seen[node] = true;
            ++path.back().second;
            if (next == sources[node].size()) {
                order.push_back(node);
                path.pop_back();
            } else if (!seen[sources[node][next]]) {
                path.emplace_back(sources[node][next], 0);
            }
        }
    }
    return order;
}

/// How many columns each neuron is from the right: one more than the farthest of those that it feeds.
std::vector<int> find_depths(const Lists& sources, std::vector<int> order) {
    std::vector<int> depths(order.size());
    std::vector<bool> placed(order.size());
    std::ranges::reverse(order);
    for (const int node : order) {
        placed[node] = true;
        for (const int source : sources[node]) {
            if (!placed[source]) depths[source] = std::max(depths[source], depths[node] + 1);
        }
    }
    return depths;
}

/// Sets the rows of one group, whose `layers` run from the right. Each neuron goes near those that it feeds, which
/// spares most crossings. Returns the group's height.
double arrange(Lists& layers, const Lists& targets, std::vector<BrainLayout::Place>& places) {
    const auto height = static_cast<double>(std::ranges::max(layers, {}, &std::vector<int>::size).size());
    for (std::vector<int>& layer : layers) {
        std::map<int, double> wish;
        for (const int node : layer) {
            for (const int target : targets[node])
                wish[node] += places[target].row / static_cast<double>(targets[node].size());
        }
        std::ranges::stable_sort(layer, {}, [&](int node) { return wish[node]; });
        const double spacing = height / static_cast<double>(layer.size());
        for (int i = 0; i < std::ssize(layer); ++i) places[layer[i]].row = (i + 0.5) * spacing - 0.5;
    }
    return height;
}

}  // namespace

BrainLayout lay_out_brain(const Brain& brain, double columns) {
    const std::size_t count = brain.neurons.size();
    Lists sources(count);
    Lists targets(count);
    DisjointSets linked{count};
    for (const Connection& connection : brain.connections) {
        sources[connection.target].push_back(connection.source);
        targets[connection.source].push_back(connection.target);
        linked.unite(connection.source, connection.target);
    }
    const std::vector<int> depths = find_depths(sources, flow_order(sources, brain));
    std::map<int, Lists> groups;
    for (int node = 0; node < static_cast<int>(count); ++node) {
        Lists& layers = groups[linked.find(node)];
        layers.resize(std::max<std::size_t>(layers.size(), depths[node] + 1));
        layers[depths[node]].push_back(node);
    }

    BrainLayout layout{.places = std::vector<BrainLayout::Place>(count)};
    BrainLayout::Place corner;
    for (auto& [first, layers] : groups) {
        if (brain.neurons[first].class_name == "Input" && sources[first].empty() && targets[first].empty()) {
            layout.places[first].is_shown = false;
            continue;
        }
        const auto width = static_cast<double>(layers.size());
        const double height = arrange(layers, targets, layout.places);
        if (corner.column > 0 && corner.column + width > columns) corner = {0, layout.rows + group_gap};
        for (const std::vector<int>& layer : layers) {
            for (const int node : layer) {
                layout.places[node] = {corner.column + width - 1 - depths[node], corner.row + layout.places[node].row};
            }
        }
        layout.columns = std::max(layout.columns, corner.column + width);
        layout.rows = std::max(layout.rows, corner.row + height);
        corner.column += width;
    }
    return layout;
}

}  // namespace phasmid
