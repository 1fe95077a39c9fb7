#include "engine/run/prepare.h"

#include <fmt/core.h>

#include "genotype/f0/writer.h"
#include "genotype/pool/source.h"
#include "genotype/variation/variation.h"

namespace phasmid {
namespace {

Result<std::string> prepare_start(const PoolEntry& entry, const Settings& settings, std::vector<Diagnostic>& warnings) {
    const Result<Model> model = parse_entry(entry, settings.variation.f1_rules);
    if (!model) return pass_on(model);
    warnings.insert(warnings.end(), model->warnings.begin(), model->warnings.end());

    const std::string who =
        entry.name().empty() ? "a starting genotype" : fmt::format("the starting genotype \"{}\"", entry.name());
    if (model->parts.empty()) return fail(who + " has no body");
    if (const auto excess = find_excess(*model, settings.variation.limits)) {
        return fail(fmt::format("{} has {} {}, and the limit is {}", who, excess->count, excess->what, excess->limit),
                    fmt::format("raise `genotype.max_{}`", excess->what));
    }
    if (format_of(entry.genotype()) == settings.format) return std::string{entry.genotype()};
    if (settings.format == Format::f0) return write_f0(*model);
    return fail(who + " is not f1, and cannot be turned into it", "set `genotype.format` to \"f0\"");
}

Status add_starts(const std::string& source, Settings& settings, std::vector<Diagnostic>& warnings) {
    // Never a file that merely happens to be named like the genotype.
    const Result<GenePool> pool = looks_like_path(source) ? read_source(source) : read_gene_pool(source, "");
    if (!pool) return pass_on(pool);
    if (pool->entries.empty()) return fail(fmt::format("{} holds no genotype", source));
    warnings.insert(warnings.end(), pool->warnings.begin(), pool->warnings.end());
    for (const PoolEntry& entry : pool->entries) {
        Result<std::string> genotype = prepare_start(entry, settings, warnings);
        if (!genotype) return pass_on(genotype);
        settings.start.push_back(std::move(*genotype));
    }
    return {};
}

}  // namespace

Result<Settings> prepare_run(Settings settings, std::vector<Diagnostic>& warnings) {
    if (settings.maximize.size() != 1) {
        return fail("the `ga` algorithm maximises one formula, and `fitness.maximize` lists several",
                    "combine them, as in \"speed - 0.01 * parts\"");
    }
    for (const std::string& source : std::exchange(settings.start, {})) {
        if (Status status = add_starts(source, settings, warnings); !status) {
            Diagnostic& error = status.error();
            if (!looks_like_path(source))
                error.place = error.place.empty() ? "genotype.start" : "genotype.start, " + error.place;
            return pass_on(status);
        }
    }
    return settings;
}

}  // namespace phasmid
