#include "engine/score/audit.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"

namespace phasmid {
namespace {

std::string audit_table(const Audit& audit) {
    const auto share = [](std::optional<double> value) {
        return value ? fmt::format("{:.1f}%", 100 * *value) : "none";
    };
    std::vector<std::vector<std::string>> rows{
        {"fitness", audit.fitness ? fmt::format("{:.6g}", *audit.fitness) : "none"}};
    if (audit.retained_twins) rows.push_back({"kept by twins, a nanometre apart", share(audit.retained_twins)});
    if (audit.inspection) {
        rows.insert(rows.end(), {{"kept with four times finer steps", share(audit.retained_finer)},
                                 {"kept with the stock solver", share(audit.retained_stock)}});
    }
    rows.insert(rows.end(), {{"kept from disturbed starts", share(audit.retained_disturbed)},
                             {"kept in unseen layouts", share(audit.retained_unseen)},
                             {"pace kept in ten times as long", share(audit.retained_long)},
                             {"lost without each sense", describe_reliance(audit.reliance)}});
    if (const std::optional<Inspection>& seen = audit.inspection) {
        rows.insert(rows.end(), {{"widest gap of a rigid joint", fmt::format("{:.1f} mm", 1000 * seen->joint_gap)},
                                 {"deepest ground penetration", fmt::format("{:.1f} mm", 1000 * seen->penetration)},
                                 {"energy beyond the muscles' work",
                                  fmt::format("{:.1f} J, beside {:.0f} J of work", seen->energy_gained, seen->work)}});
    }
    return tabulate(rows, "  ");
}

}  // namespace

Exit audit_command(const Arguments& arguments) {
    Selection selection = select_inputs(arguments, Job::audit);
    const bool is_alone = selection.inputs.size() == 1;
    for_each_model(
        selection, arguments.threads,
        [&](std::span<const Candidate> all) { return audit_all(all, {arguments.threads}); },
        [&](const Input& input, const Result<Model>& model, const Audit& result) {
            if (arguments.json) {
                print(audit_json(input, model, result) + "\n");
            } else {
                print(fmt::format("{}: {}\n", printable(input.name), model ? result.verdict : "invalid"));
                if (model && is_alone) print(audit_table(result));
            }
        });
    return selection.status;
}

}  // namespace phasmid
