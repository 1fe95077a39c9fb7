#include "cli/console.h"
#include "cli/selection.h"
#include "genotype/dot.h"
#include "genotype/f0/writer.h"

namespace phasmid {

Exit convert_command(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    std::string text;
    std::vector<PoolEntry> pool;
    bool any_valid = false;
    for (const Specimen& specimen : selection.specimens) {
        const Result<Model> model = parse_entry(specimen.entry);
        // An invalid entry stays in the pool as it was, so that nothing is lost and the others keep their numbers.
        pool.push_back(specimen.entry);
        if (!selection.accept(model)) continue;
        any_valid = true;
        if (arguments.format == "dot") {
            text += write_dot(model->brain, specimen.name, specimen.settings->simulation.brain.cap);
        } else {
            pool.back().object.set("genotype", text = write_f0(*model));
        }
    }
    if (!any_valid) return selection.status;
    if (arguments.format == "f0" && (pool.size() > 1 || arguments.output.ends_with(".gen")))
        text = write_gene_pool(pool);
    return deliver(text, arguments.output, selection.status);
}

}  // namespace phasmid
