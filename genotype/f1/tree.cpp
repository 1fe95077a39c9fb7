#include "genotype/f1/tree.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/genes.h"
#include "genotype/genotype.h"

namespace phasmid {
namespace {

template <class ChainType>
void collect_chains(ChainType& chain, std::vector<ChainType*>& chains) {
    chains.push_back(&chain);
    for (ChainType& branch : chain.branches) collect_chains(branch, chains);
}

/// The id of the stick after which each neuron is written.
std::vector<int> find_homes(const Brain& brain, int fallback) {
    std::vector<int> homes;
    homes.reserve(brain.neurons.size());
    for (const Neuron& neuron : brain.neurons) homes.push_back(neuron.joint >= 0 ? neuron.joint : neuron.part - 1);
    for (bool moved = true; std::exchange(moved, false);) {
        for (const Connection& connection : brain.connections) {
            if (homes[connection.source] >= 0 || homes[connection.target] < 0) continue;
            homes[connection.source] = homes[connection.target];
            moved = true;
        }
    }
    std::ranges::replace_if(homes, [](int home) { return home < 0; }, fallback);
    return homes;
}

std::string parameter_items(const Neuron& neuron) {
    if (neuron.type == nullptr) {
        std::string items = neuron.unknown_parameters;
        std::ranges::replace(items, '=', ':');
        return items.empty() ? "" : "," + items;
    }
    std::string items;
    for (std::size_t i = 0; i < neuron.type->parameters.size(); ++i) {
        const Parameter& parameter = neuron.type->parameters[i];
        if (neuron.is(Role::muscle) ? neuron.implied[i] : neuron.parameters[i] == parameter.initial) continue;
        items += fmt::format(",{}:{}", parameter.name, parameter.write(neuron.parameters[i]));
    }
    return items;
}

/// The brackets that follow each stick, by stick id. On one stick they stand in the order in which signals flow.
std::vector<std::string> write_brackets(const Brain& brain, const std::vector<int>& stick_ids) {
    const std::vector<int> homes = find_homes(brain, stick_ids.front());
    std::vector<std::vector<int>> residents(std::ranges::max(stick_ids) + 1);
    for (int i = 0; i < std::ssize(homes); ++i) residents[homes[i]].push_back(i);

    std::vector<int> position(homes.size());
    int next = 0;
    for (const int stick : stick_ids) {
        std::ranges::stable_sort(residents[stick], {}, [&](int i) {
            return brain.neurons[i].type != nullptr ? brain.neurons[i].type->role : Role::hidden;
        });
        for (const int neuron : residents[stick]) position[neuron] = next++;
    }

    std::vector<std::string> inputs(homes.size());
    for (const Connection& c : brain.connections) {
        inputs[c.target] += fmt::format(",{}:{}", position[c.source] - position[c.target], format_real(c.weight));
    }
    std::vector<std::string> brackets(residents.size());
    for (const int stick : stick_ids) {
        for (const int i : residents[stick]) {
            brackets[stick] +=
                fmt::format("[{}{}{}]", brain.neurons[i].class_name, inputs[i], parameter_items(brain.neurons[i]));
        }
    }
    return brackets;
}

void write_chain(const Chain& chain, const std::vector<std::string>& brackets, std::string& text) {
    for (const Stick& stick : chain.sticks) text.append(stick.modifiers).append("X").append(brackets[stick.id]);
    if (chain.branches.empty()) return;
    text += chain.fork_modifiers;
    for (const Chain& branch : chain.branches) {
        text += &branch == chain.branches.data() ? '(' : ',';
        write_chain(branch, brackets, text);
    }
    text += ')';
}

}  // namespace

Chain read_tree(std::string_view text) {
    const std::string plain = without_typography(text);
    std::vector<Diagnostic> warnings;
    const std::vector<Gene> genes = scan_f1(plain, read_prefix(plain).length, warnings).value();
    Chain root;
    std::vector<Chain*> path{&root};
    std::string modifiers;
    int next_id = 0;
    for (const Gene& gene : genes) {
        if (gene.kind == Gene::Kind::modifier) modifiers += text[gene.span.begin];
        if (gene.kind == Gene::Kind::modifier || gene.kind == Gene::Kind::neuron) continue;
        if (gene.kind == Gene::Kind::stick) path.back()->sticks.push_back({modifiers, next_id++});
        if (gene.kind == Gene::Kind::open) path.back()->fork_modifiers = modifiers;
        if (gene.kind == Gene::Kind::comma || gene.kind == Gene::Kind::close) path.pop_back();
        if (gene.kind == Gene::Kind::open || gene.kind == Gene::Kind::comma) {
            path.push_back(&path.back()->branches.emplace_back());
        }
        modifiers.clear();
    }
    return root;
}

std::string write_f1(const Chain& body, const Brain& brain) {
    std::vector<const Chain*> chains;
    collect_chains(body, chains);
    std::vector<int> stick_ids;
    for (const Chain* chain : chains) {
        for (const Stick& stick : chain->sticks) stick_ids.push_back(stick.id);
    }
    std::string text;
    if (!stick_ids.empty()) write_chain(body, write_brackets(brain, stick_ids), text);
    return text;
}

std::vector<Chain*> chains_of(Chain& root) {
    std::vector<Chain*> chains;
    collect_chains(root, chains);
    return chains;
}

std::vector<Stick*> sticks_of(Chain& root) {
    std::vector<Stick*> sticks;
    for (Chain* chain : chains_of(root)) {
        for (Stick& stick : chain->sticks) sticks.push_back(&stick);
    }
    return sticks;
}

}  // namespace phasmid
