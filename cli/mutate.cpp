

#include "cli/console.h"
#include "cli/selection.h"

namespace phasmid {

Exit mutate_command(const Arguments& arguments) {
    // The seed is the mutations', and no part of the world that the mutants inherit.
    Arguments unseeded = arguments;
    unseeded.layers.seed.reset();
    Selection selection = select_inputs(unseeded, Job::vary);
    std::vector<PoolEntry> mutants;
    for (const Input& parent : selection.inputs) {
        const Result<Model> model = parent.grow();
        if (selection.accept(model))
            add_mutants(mutants, parent, *model, arguments.count, arguments.mutations,
                        arguments.layers.seed.value_or(parent.settings->seed));
    }
    if (mutants.empty() && selection.status != Exit::done) return selection.status;
    if (const auto note = note_for_framsticks(mutants)) say(describe(*note, "note"));
    return write_result(write_gene_pool(mutants), arguments, selection.status);
}

}  // namespace phasmid
