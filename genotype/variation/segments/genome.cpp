#include "genotype/variation/segments/genome.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/segments/text.h"

namespace phasmid::segments {

PlanGenome::PlanGenome(std::string_view text) {
    const std::string plain = without_typography(text);
    plan_ = read_plan(plain, read_prefix(plain).length).value();
    for (const Place& place : places()) {
        for (const Node& node : place.piece->nodes) {
            if (node.type->role == Role::hidden && node.inputs.empty()) constants_.insert(node.name);
        }
    }
}

std::string PlanGenome::write() const {
    return write_plan(plan_);
}

std::vector<PlanGenome::Place> PlanGenome::places() {
    std::vector<Place> all;
    all.reserve(plan_.segments.size());
    for (Piece& segment : plan_.segments)
        all.push_back({.piece = &segment, .has_stick = !all.empty() || segment.repeat > 1});
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (Piece& limb : all[i].piece->limbs)
            all.push_back({&limb, all[i].piece, all[i].is_paired || limb.sides != Piece::Sides::one});
    }
    return all;
}

std::string PlanGenome::unused_name(std::string_view stem) {
    std::set<std::string_view> taken;
    for (const Place& place : places()) {
        for (const Node& node : place.piece->nodes) taken.insert(node.name);
    }
    std::string name{stem};
    for (int number = 2; taken.contains(name); ++number) name = fmt::format("{}{}", stem, number);
    return name;
}

void PlanGenome::forget_unfed(std::map<std::string, Node*>& nodes) const {
    std::map<std::string, std::vector<const Node*>> readers;
    std::map<const Node*, int> feeds;
    std::vector<const Node*> unfed;
    const auto look_at = [&](const Node* node) {
        if (feeds[node] == 0 && node->type->role == Role::hidden && !constants_.contains(node->name))
            unfed.push_back(node);
    };
    for (const auto& [name, node] : nodes) {
        for (const Term& term : node->inputs) {
            readers[term.node].push_back(node);
            feeds[node] += nodes.contains(term.node) ? 1 : 0;
        }
        look_at(node);
    }
    while (!unfed.empty()) {
        const std::string& name = unfed.back()->name;
        unfed.pop_back();
        nodes.erase(name);
        for (const Node* reader : readers[name]) {
            --feeds[reader];
            look_at(reader);
        }
    }
}

bool PlanGenome::tidy_up() {
    if (plan_.segments.empty()) return false;
    if (Piece& head = plan_.segments.front(); head.repeat == 1) {
        head.muscles.clear();
        std::erase_if(head.nodes, [](const Node& node) { return node.type->site == phasmid::Site::joint; });
    }
    std::map<std::string, Node*> nodes;
    for (const Place& place : places()) {
        for (Node& node : place.piece->nodes) nodes[node.name] = &node;
    }
    forget_unfed(nodes);
    std::set<std::string> working;
    std::vector<std::vector<Term>*> unread;
    for (const Place& place : places()) {
        for (Muscle& muscle : place.piece->muscles) unread.insert(unread.end(), {&muscle.inputs, &muscle.gates});
    }
    while (!unread.empty()) {
        std::vector<Term>& terms = *unread.back();
        unread.pop_back();
        std::erase_if(terms, [&](const Term& term) { return !nodes.contains(term.node); });
        for (const Term& term : terms) {
            if (working.insert(term.node).second) unread.push_back(&nodes[term.node]->inputs);
        }
    }
    for (const Place& place : places())
        std::erase_if(place.piece->nodes, [&](const Node& node) { return !working.contains(node.name); });
    return true;
}

}  // namespace phasmid::segments
