#include "neuro/kernel.h"

#include <cstring>
#include <utility>

#include "neuro/laws.h"

namespace phasmid {
namespace {

template <class F, Law Which>
[[gnu::flatten]] void step_all(NodeGroup* groups, int nodes) {
    for (int node = 0; node < nodes; node += lanes::width<F>) {
        NodeGroup& group = groups[node / NodeGroup::size];
        const int first = node % NodeGroup::size;
        const auto load = [&](const NodeGroup::Numbers& numbers) {
            F value;
            std::memcpy(&value, &numbers[first], sizeof value);
            return value;
        };
        const auto store = [&](NodeGroup::Numbers& numbers, F value) {
            std::memcpy(&numbers[first], &value, sizeof value);
        };

        const auto& [a, b, c, d] = group.parameters;
        std::array state{load(group.state[0]), load(group.state[1])};
        const F stimulation = tame(load(group.stimulation), lanes::all<F>(greatest_stimulation));
        const F output = follow<Which>(std::array{load(a), load(b), load(c), load(d)}, state, stimulation);
        store(group.output, tame(output, load(group.cap)));
        store(group.stimulation, lanes::all<F>(Which == Law::product ? 1.0 : 0.0));
        if constexpr (has_state(Which)) {
            store(group.state[0], state[0]);
            store(group.state[1], state[1]);
        }
    }
}

template <class F, int... Laws>
void step_by(Law law, NodeGroup* groups, int nodes, std::integer_sequence<int, Laws...> /*all*/) {
    ((law == Law{Laws} ? step_all<F, Law{Laws}>(groups, nodes) : void()), ...);
}

}  // namespace

template <Instructions With>
void step_nodes(Law law, NodeGroup* groups, int nodes) {
    step_by<lanes::Of<double, width_of<double>(With)>>(law, groups, nodes,
                                                       std::make_integer_sequence<int, static_cast<int>(Law::none)>{});
}

template void step_nodes<Instructions::PHASMID_KERNEL>(Law law, NodeGroup* groups, int nodes);

}  // namespace phasmid
