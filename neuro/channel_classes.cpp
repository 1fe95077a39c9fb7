// Framsticks' classes that bundle several signals into one connection. All other classes read only channel 0.
#include <algorithm>

#include "neuro/class_rows.h"

namespace phasmid {
namespace {

double bundle(Node& node, std::span<const Delivery> inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) node.channels[i] = inputs[i].channel(0);
    return inputs.empty() ? 0 : node.channels[0];
}

double select_channel(Node& node, std::span<const Delivery> inputs) {
    return inputs.empty() ? 0 : inputs[0].channel(static_cast<std::size_t>(node.parameters[0]));
}

double blend_channels(Node& /*node*/, std::span<const Delivery> inputs) {
    if (inputs.size() < 2) return 0;
    const double position =
        (std::clamp(inputs[0].channel(0), -1.0, 1.0) + 1) / 2 * static_cast<double>(inputs[1].channels.size() - 1);
    const auto lower = static_cast<std::size_t>(position);
    const double share = position - static_cast<double>(lower);
    return (1 - share) * inputs[1].channel(lower) + share * inputs[1].channel(lower + 1);
}

}  // namespace

std::vector<NodeClass> channel_classes() {
    constexpr Interval any{-unbounded, unbounded};
    return {
        {.name = "Ch",
         .help = "bundles its inputs, each as one channel",
         .range = any,
         .channels = Channels::per_input,
         .combine = bundle},
        {.name = "ChSel",
         .help = "one channel of its input",
         .parameters = {{"ch", 0, {0, 1e6}, "which, from 0"}},
         .range = any,
         .combine = select_channel},
        {.name = "ChMux",
         .help = "slides across the channels of its second input as its first goes from -1 to 1",
         .range = any,
         .combine = blend_channels},
    };
}

}  // namespace phasmid
