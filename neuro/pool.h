// Several networks that step as one, with the bits that each would have alone.
//
// Every node reads the outputs of the last step, so their order is free. The pool sorts the nodes of all its networks
// by class, adds up all synapses in one flat list, and runs each of the common classes as vectors.
#pragma once

#include "neuro/kernel.h"
#include "neuro/network.h"

namespace phasmid {

/// It keeps its memory from one load to the next.
class NetworkPool {
public:
    explicit NetworkPool(Instructions instructions) : instructions_(instructions) {}

    /// It has no noise, and no node that tells its inputs apart.
    [[nodiscard]] static bool takes(const Network& network);

    /// It must be empty. Until it is released, a network can only `sense` and give its `outputs`, and must stay where
    /// it is.
    void load(std::span<Network* const> networks);
    /// As `Network::step`, for all.
    void step();
    void release(Network& network);

private:
    static constexpr int laws = static_cast<int>(Law::none) + 1;

    struct Synapse {
        double weight = 0;
        const double* source = nullptr;
        double* stimulation = nullptr;
    };
    struct Wire {
        const double* from = nullptr;
        double* to = nullptr;
    };
    /// A node's place in a group.
    struct Seat {
        Node* node = nullptr;
        NodeGroup* group = nullptr;
        int index = 0;
        const NodeClass* type = nullptr;
    };

    /// The nodes that publish together: the muscles, or all the others.
    struct Phase {
        std::array<int, laws> counts{};
        std::array<NodeGroup*, laws> firsts{};
        std::vector<Synapse> added;
        std::vector<Synapse> multiplied;
        std::vector<Seat> lawless;  ///< They take their steps one by one.
        std::vector<Wire> published;
    };

    void seat(Network& network, const Network::Task& task, Phase& phase);
    void run(Phase& phase) const;

    Instructions instructions_;
    std::array<Phase, 2> phases_;
    std::vector<NodeGroup> groups_;
    std::vector<double> outputs_;  ///< Network after network.
    std::vector<Seat> seats_;      ///< Likewise.
    std::vector<std::pair<const Network*, std::size_t>> first_seats_;
};

}  // namespace phasmid
