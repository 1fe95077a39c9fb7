// The creatures that a command works on.
#pragma once

#include <algorithm>
#include <vector>

#include "base/workers.h"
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

/// Calls `work(model, settings)` for each valid input, on several threads. Then, in input order, reports each
/// model's faults and calls `show(input, model, answer)`.
template <class Answer, class Work, class Show>
void for_each_model(Selection& selection, int threads, const Work& work, const Show& show) {
    // So many at a time, so that results appear as they come and memory stays flat.
    constexpr std::size_t batch_size = 256;
    const std::span<const Input> all = selection.inputs;
    for (std::size_t first = 0; first < all.size(); first += batch_size) {
        const auto batch = all.subspan(first, std::min(batch_size, all.size() - first));
        std::vector<Result<Model>> models(batch.size());
        std::vector<Answer> answers(batch.size());
        for_each_index(batch.size(), threads, [&](std::size_t i) {
            models[i] = batch[i].grow();
            if (models[i]) answers[i] = work(*models[i], *batch[i].settings);
        });
        for (std::size_t i = 0; i < batch.size(); ++i) {
            selection.accept(models[i]);
            show(batch[i], models[i], answers[i]);
        }
    }
}

}  // namespace phasmid
