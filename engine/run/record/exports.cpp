#include "engine/run/record/exports.h"

#include "base/format.h"
#include "base/json.h"
#include "base/output.h"
#include "base/text.h"
#include "engine/run/archive.h"
#include "engine/run/version.h"

namespace phasmid {
namespace {

std::string number_or_blank(std::optional<double> number) {
    return number ? format_real(*number) : "";
}

/// It has no timings, so two runs with the same seed give the same file.
std::string progress_csv(const std::vector<Generation>& generations) {
    std::string text = "generation,evaluations,best,mean,unstable\n";
    for (const Generation& g : generations) {
        text += fmt::format("{},{},{},{},{}\n", g.number, g.evaluations, number_or_blank(g.best),
                            number_or_blank(g.mean), g.unstable);
    }
    return text;
}

std::string best_gen(const std::vector<Birth>& champions) {
    std::vector<PoolEntry> entries;
    entries.reserve(champions.size());
    for (const Birth& champion : champions) entries.push_back(to_pool_entry(champion));
    return write_gene_pool(entries);
}

Status write_archive(RunFolder& run) {
    const Result<Archive> archive = read_archive(run);
    if (!archive) return pass_on(archive);
    if (archive->kind == Archive::Kind::none) return {};
    std::vector<PoolEntry> entries;
    for (const Archive::Entry& entry : archive->entries) entries.push_back(to_pool_entry(entry.birth));
    return write_file(run.path / (archive->kind == Archive::Kind::front ? run_file::front : run_file::map),
                      write_gene_pool(entries));
}

void set_numbered(FileObject& object, std::string_view name, std::span<const double> values) {
    for (std::size_t i = 0; i < values.size(); ++i)
        object.set(fmt::format("{}{}", name, i + 1), format_real(values[i]));
}

std::string summary_json(const Settings& settings, const std::vector<Generation>& generations,
                         const std::vector<Birth>& champions, const std::optional<Audit>& audit) {
    const Generation last = generations.empty() ? Generation{} : generations.back();
    JsonObject summary;
    summary.set("format", std::int64_t{Record::format_version});
    summary.set("version", version());
    summary.set("seed", settings.seed);
    summary.set("finished", last.evaluations >= settings.search.evaluations);
    summary.set("evaluations", last.evaluations);
    summary.set("generations", std::ssize(generations));
    summary.set("seconds", last.seconds);
    summary.set("best_fitness", last.best);
    if (champions.empty()) {
        summary.set("best_genotype", std::nullopt);
    } else {
        summary.set("best_genotype", champions.front().individual.genotype);
    }
    if (!settings.fitness_function.empty()) summary.set("fitness_function", settings.fitness_function);
    if (audit) {
        summary.set("audit_passed", audit->passed);
        summary.set("audit_retained", audit->retained);
        summary.set("audit_verdict", audit->verdict);
    }
    return summary.write(2) + "\n";
}

}  // namespace

PoolEntry to_pool_entry(const Birth& birth) {
    PoolEntry entry = make_entry(fmt::format("creature {}", birth.individual.id), birth.individual.genotype);
    FileObject& object = entry.object;
    const Measures& measures = birth.trial.measures;
    object.set("fitness", number_or_blank(birth.individual.fitness));
    set_numbered(object, "objective", birth.individual.objectives);
    set_numbered(object, "feature", birth.individual.features);
    object.set("num", std::to_string(birth.individual.id));
    object.set("gnum", std::to_string(birth.generation));
    object.set("lifespan", format_real(measures.lifespan));
    object.set("velocity", format_real(measures.velocity));
    object.set("distance", format_real(measures.distance));
    object.set("vertvel", format_real(measures.vertvel));
    object.set("vertpos", format_real(measures.vertpos));
    return entry;
}

Status write_exports(RunFolder& run, const std::optional<Audit>& audit) {
    const auto generations = run.record.generations();
    if (!generations) return pass_on(generations);
    const auto champions = run.record.champions();
    if (!champions) return pass_on(champions);
    return write_file(run.path / run_file::progress, progress_csv(*generations))
        .and_then([&] { return write_file(run.path / run_file::best, best_gen(*champions)); })
        .and_then([&] { return write_archive(run); })
        .and_then([&] {
            return write_file(run.path / run_file::summary,
                              summary_json(run.settings, *generations, *champions, audit));
        });
}

}  // namespace phasmid
