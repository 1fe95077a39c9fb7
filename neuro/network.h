// A running node network, compiled to flat arrays. A step allocates nothing.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "neuro/circuit.h"

namespace phasmid {

struct NetworkOptions {
    double dt = 1.0 / 60;      ///< Seconds per step.
    double initial_noise = 0;  ///< Framsticks' classes start within ± half of this.
    double noise = 0;  ///< Deviation of what is added to every output as it is published, but not to a muscle's.
    bool working_only = false;  ///< Skip the nodes that reach no muscle. The muscles' signals stay the same.
};

/// All that changes as a network runs, node by node. Which outputs are held is not part of it.
struct NetworkState {
    std::vector<double> numbers;
    std::vector<std::uint64_t> streams;
    bool operator==(const NetworkState&) const = default;
};

class Network {
public:
    /// A working node draws its randomness by its rank among the working nodes, so idle ones cannot change it.
    Network(const Circuit& circuit, const NetworkOptions& options, Rng rng);

    /// Sets a receptor's output. Do this before `step`.
    void sense(int node, double value) { publish(node, with_noise(node, value)); }

    /// All nodes but the muscles compute from the outputs as they stand and then publish together; then the
    /// muscles do the same. So receptor → node → muscle takes one step, and each further node adds one.
    void step();

    /// In place of `step`: the nodes compute and publish one by one, so each sees what those before it gave.
    void step_in_order(std::span<const int> order);

    /// Fixes a node's output until it is released with `std::nullopt`.
    void hold(int node, std::optional<double> value);

    [[nodiscard]] NetworkState state() const;
    /// Goes on, bit for bit, from the state of a network with the same circuit and options. False, with nothing
    /// changed, if no such network could have had this state.
    [[nodiscard]] bool restore(const NetworkState& state);

    [[nodiscard]] bool is_running(int node) const { return running_[node]; }
    [[nodiscard]] bool is_held(int node) const { return held_[node].has_value(); }
    [[nodiscard]] bool is_pooled() const { return pooled_outputs_ != nullptr; }
    [[nodiscard]] std::span<const double> outputs() const {
        return {is_pooled() ? pooled_outputs_ : outputs_.data(), outputs_.size()};
    }

private:
    friend class NetworkPool;

    struct Input {
        int source = 0;
        double weight = 0;
    };
    struct Task {
        int node = 0;
        int first_input = 0;
        int end_input = 0;
        double cap = 0;
        const NodeClass* type = nullptr;
    };

    void publish(int node, double value) {
        (is_pooled() ? pooled_outputs_ : outputs_.data())[node] = held_[node].value_or(value);
    }
    double with_noise(int node, double value) {
        return noise_ > 0 ? value + noise_ * nodes_[node].rng.normal() : value;
    }
    /// Calls `visit` with each number of the state, in order. `Self` is `Network`, const or not.
    template <class Self, class Visit>
    static void for_each_number(Self& self, const Visit& visit);
    void run(std::span<const Task> phase);
    double compute(const Task& task);

    double noise_;
    std::vector<Node> nodes_;
    std::vector<double> outputs_;
    double* pooled_outputs_ = nullptr;  ///< In their place, while it is in a pool.
    std::vector<std::optional<double>> held_;
    std::vector<bool> running_;
    std::vector<std::vector<double>> channels_;  ///< As published; empty for a node that has only its output.
    std::vector<Delivery> deliveries_;           ///< Scratch space.
    std::vector<Input> inputs_;
    std::vector<Task> thinking_;
    std::vector<Task> acting_;
};

}  // namespace phasmid
