#include "genotype/f1/tree.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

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
    // A neuron with no site goes with its first reader that has a home, as passes over the connections would find it.
    std::vector<std::vector<std::size_t>> inputs(homes.size());
    std::set<std::pair<int, std::size_t>> due;  // By pass and connection.
    for (std::size_t i = 0; i < brain.connections.size(); ++i) {
        if (homes[brain.connections[i].source] >= 0) continue;
        if (homes[brain.connections[i].target] >= 0) due.emplace(0, i);
        inputs[brain.connections[i].target].push_back(i);
    }
    while (!due.empty()) {
        const auto [pass, index] = due.extract(due.begin()).value();
        const Connection& connection = brain.connections[index];
        if (homes[connection.source] >= 0) continue;
        homes[connection.source] = homes[connection.target];
        for (const std::size_t next : inputs[connection.source]) due.emplace(next > index ? pass : pass + 1, next);
    }
    std::ranges::replace_if(homes, [](int home) { return home < 0; }, fallback);
    return homes;
}

void write_parameters(const Neuron& neuron, std::string& text) {
    if (neuron.type == nullptr) {
        if (!neuron.unknown_parameters.empty()) text += ',';
        std::ranges::replace_copy(neuron.unknown_parameters, std::back_inserter(text), '=', ':');
        return;
    }
    for (std::size_t i = 0; i < neuron.type->parameters.size(); ++i) {
        const Parameter& parameter = neuron.type->parameters[i];
        if (neuron.is(Role::muscle) ? neuron.implied[i] : neuron.parameters[i] == parameter.initial) continue;
        append(text, ',', parameter.name, ':', parameter.write(neuron.parameters[i]));
    }
}

/// Writes the brackets that follow each stick. On one stick they stand in the order in which signals flow.
class BracketWriter {
public:
    /// The sticks are in the order in which they are written.
    BracketWriter(const Brain& brain, const std::vector<int>& stick_ids)
        : brain_(brain), homes_(find_homes(brain, stick_ids.front())), positions_(homes_.size(), 0) {
        std::vector<int> ranks(std::ranges::max(stick_ids) + 1);
        for (int rank = 0; rank < std::ssize(stick_ids); ++rank) ranks[stick_ids[rank]] = rank;
        neurons_.reserve(homes_.size());
        for (int i = 0; i < std::ssize(homes_); ++i) {
            const NodeClass* type = brain.neurons[i].type;
            neurons_.emplace_back(ranks[homes_[i]], type != nullptr ? type->role : Role::hidden, i);
        }
        std::ranges::sort(neurons_);
        for (int i = 0; i < std::ssize(neurons_); ++i) positions_[std::get<2>(neurons_[i])] = i;
        inputs_.reserve(brain.connections.size());
        for (const Connection& connection : brain.connections)
            inputs_.emplace_back(positions_[connection.target], &connection);
        std::ranges::sort(inputs_);
    }

    void write(int stick, std::string& text) {
        for (; next_ < std::ssize(neurons_) && homes_[std::get<2>(neurons_[next_])] == stick; ++next_) {
            const Neuron& neuron = brain_.neurons[std::get<2>(neurons_[next_])];
            append(text, '[', neuron.class_name);
            for (; next_input_ < inputs_.size() && inputs_[next_input_].first == next_; ++next_input_) {
                const Connection& input = *inputs_[next_input_].second;
                append(text, ',', std::to_string(positions_[input.source] - next_), ':', format_real(input.weight));
            }
            write_parameters(neuron, text);
            text += ']';
        }
    }

private:
    const Brain& brain_;
    std::vector<int> homes_;
    std::vector<int> positions_;                             ///< By neuron.
    std::vector<std::tuple<int, Role, int>> neurons_;        ///< By position: its stick's rank, its role, its index.
    std::vector<std::pair<int, const Connection*>> inputs_;  ///< With the position of each one's target.
    int next_ = 0;
    std::size_t next_input_ = 0;
};

void write_chain(const Chain& chain, BracketWriter& brackets, std::string& text) {
    for (const Stick& stick : chain.sticks) {
        append(text, stick.modifiers, 'X');
        brackets.write(stick.id, text);
    }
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
    if (stick_ids.empty()) return text;
    text.reserve(16 * stick_ids.size() + 32 * brain.neurons.size());
    BracketWriter brackets{brain, stick_ids};
    write_chain(body, brackets, text);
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
