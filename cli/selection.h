// The creatures that a command works on.
#pragma once

#include <algorithm>
#include <vector>

#include "cli/commands.h"
#include "engine/run/input_actions.h"
#include "engine/settings/job.h"

namespace phasmid {

struct Selection {
    std::vector<Input> inputs;
    Exit status = Exit::done;  ///< `bad_input` once anything has been wrong. What is left is still processed.

    /// Reports the model's error or warnings. Returns whether it is valid.
    bool accept(const Result<Model>& model);

    /// For commands that take one creature: the first one's model, if it is valid. Says so if there are more.
    std::optional<Model> first_model();
};

/// Reads INPUT, applies `--pick`, and reports what it cannot read. A setting that `job` would not read is refused.
[[nodiscard]] Selection select_inputs(const Arguments& arguments, std::optional<Job> job);

/// Turns `--against` into an assignment of `contest.opponents`.
[[nodiscard]] Status take_opponents(Arguments& arguments);

/// Calls `work(candidates)` with some of the inputs at a time, for an answer to each. Then, in input order, reports
/// each model's faults and calls `show(input, model, answer)`.
template <class Work, class Show>
void for_each_model(Selection& selection, int threads, const Work& work, const Show& show) {
    const std::size_t batch_size = inputs_at_once(threads);
    const std::span<const Input> all = selection.inputs;
    for (std::size_t first = 0; first < all.size(); first += batch_size) {
        const auto batch = all.subspan(first, std::min(batch_size, all.size() - first));
        const Grown grown = grow_all(batch, threads);
        const auto answers = work(std::span{grown.candidates});
        for (std::size_t i = 0; i < batch.size(); ++i) {
            selection.accept(grown.models[i]);
            show(batch[i], grown.models[i], answers[i]);
        }
    }
}

}  // namespace phasmid
