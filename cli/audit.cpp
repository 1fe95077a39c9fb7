#include "engine/score/audit.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"

namespace phasmid {
namespace {

std::string audit_json(const Input& input, const Result<Model>& model, const Audit& audit) {
    JsonObject line;
    set_identity(line, input, model);
    if (model) {
        line.set("fitness", audit.fitness);
        line.set("retained", audit.retained);
        line.set("retained_twins", audit.retained_twins);
        line.set("retained_finer", audit.retained_finer);
        line.set("retained_disturbed", audit.retained_disturbed);
        line.set("retained_stock", audit.retained_stock);
        line.set("retained_unseen", audit.retained_unseen);
        line.set("retained_long", audit.retained_long);
        JsonObject reliance;
        for (const auto& [name, loss] : audit.reliance) reliance.set(name, loss);
        line.set("reliance", reliance);
        const auto seen = [&](double Inspection::* figure) {
            return audit.inspection ? std::optional{*audit.inspection.*figure} : std::nullopt;
        };
        line.set("joint_gap", seen(&Inspection::joint_gap));
        line.set("penetration", seen(&Inspection::penetration));
        line.set("energy_gained", seen(&Inspection::energy_gained));
        line.set("work", seen(&Inspection::work));
        line.set_flag("passed", audit.passed);
        line.set("verdict", audit.verdict);
    }
    return line.write() + "\n";
}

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
                print(audit_json(input, model, result));
            } else {
                print(fmt::format("{}: {}\n", printable(input.name), model ? result.verdict : "invalid"));
                if (model && is_alone) print(audit_table(result));
            }
        });
    return selection.status;
}

}  // namespace phasmid
