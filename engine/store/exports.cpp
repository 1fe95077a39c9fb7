#include "engine/store/exports.h"

#include <map>

#include "base/csv.h"
#include "base/format.h"
#include "base/json.h"
#include "base/output.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/opponents.h"
#include "engine/settings/stages.h"
#include "engine/store/archive.h"

namespace phasmid {
namespace {

/// It has no timings, so two runs with the same seed give the same file.
std::string progress_csv(const std::vector<Generation>& generations) {
    std::string text = "generation,evaluations,best,mean,unstable,cut,epoch,stage,layout,test,population\n";
    for (const Generation& g : generations) {
        text += fmt::format("{},{},{},{},{},{},{},{},{},{},{}\n", g.number, g.evaluations, number_cell(g.best),
                            number_cell(g.mean), g.unstable, g.cut, g.epoch, g.round.stage, g.round.layout,
                            number_cell(g.test), g.round.population);
    }
    return text;
}

Status write_champions(const RunFolder& run, std::string_view name, std::span<const ScoredChild> champions) {
    return write_file(run.path / name, write_gene_pool(to_champion_entries(champions, run.settings)));
}

/// Their scores would not repeat now, so they get a field of another name.
Status write_earlier(RunFolder& run) {
    return run.record.earlier_champions().and_then([&](const std::vector<ScoredChild>& champions) {
        std::vector<PoolEntry> entries = to_pool_entries(champions, run.settings);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            forget_measures(entries[i]);
            entries[i].object.set("former_fitness", number_cell(champions[i].individual.fitness));
        }
        return entries.empty() ? Status{} : write_file(run.path / run_file::earlier, write_gene_pool(entries));
    });
}

Status write_second(RunFolder& run) {
    if (!has_two_populations(run.settings)) return {};
    return run.record.champions(2).and_then(
        [&](const std::vector<ScoredChild>& champions) { return write_champions(run, run_file::second, champions); });
}

Status write_archive(RunFolder& run) {
    const Result<Archive> archive = read_archive(run);
    if (!archive) return pass_on(archive);
    if (archive->kind == ArchiveKind::none) return {};
    std::vector<ScoredChild> children;
    for (const Archive::Entry& entry : archive->entries) children.push_back(entry.child);
    return write_file(run.path / (archive->kind == ArchiveKind::front ? run_file::front : run_file::map),
                      write_gene_pool(to_pool_entries(children, run.settings)));
}

/// All but the summary.
Status write_lists(RunFolder& run, const std::vector<Generation>& generations, std::span<const ScoredChild> champions) {
    return write_file(run.path / run_file::progress, progress_csv(generations))
        .and_then([&] { return write_earlier(run); })
        .and_then([&] { return write_champions(run, run_file::best, champions); })
        .and_then([&] { return write_second(run); })
        .and_then([&] { return write_archive(run); });
}

void set_numbered(FileObject& object, std::string_view name, std::span<const double> values) {
    for (std::size_t i = 0; i < values.size(); ++i)
        object.set(fmt::format("{}{}", name, i + 1), format_real(values[i]));
}

std::string summary_json(const Settings& settings, const Epoch& epoch, const std::vector<Generation>& generations,
                         const std::vector<ScoredChild>& champions, const std::optional<Conclusion>& ending) {
    const Conclusion conclusion = ending.value_or(Conclusion{});
    const Generation last = generations.empty() ? Generation{} : generations.back();
    JsonObject summary;
    set_run_identity(summary, settings, epoch);
    summary.set("finished", ending.has_value());
    summary.set("evaluations", last.evaluations);
    summary.set("generations", std::int64_t{std::ssize(generations)});
    summary.set("seconds", last.seconds);
    summary.set("best_fitness", champions.empty() ? std::nullopt : champions.front().individual.fitness);
    summary.set("test_fitness", conclusion.test_fitness);
    if (champions.empty()) {
        summary.set("best_genotype", std::nullopt);
    } else {
        summary.set("best_genotype", champions.front().individual.genotype);
    }
    if (!settings.fitness_function.empty()) summary.set("fitness_function", settings.fitness_function);
    if (conclusion.is_flat) summary.set("all_equal", true);
    if (const std::optional<Audit>& audit = conclusion.audit) {
        summary.set_flag("audit_passed", audit->passed);
        summary.set("audit_retained", audit->retained);
        summary.set("audit_verdict", audit->verdict);
    }
    return summary.write(2) + "\n";
}

}  // namespace

PoolEntry to_pool_entry(const ScoredChild& child, const Credit& credit) {
    PoolEntry entry = make_entry(credit.name_of(child.individual.id), child.individual.genotype);
    set_author(entry, credit.author);
    FileObject& object = entry.object;
    const Measures& measures = child.trial.measures;
    object.set("fitness", number_cell(child.individual.fitness));
    set_numbered(object, "objective", child.individual.objectives);
    set_numbered(object, "feature", child.individual.features);
    object.set("num", std::to_string(child.individual.id));
    object.set("gnum", std::to_string(child.generation));
    object.set("lifespan", format_real(measures.lifespan));
    object.set("velocity", format_real(measures.velocity));
    object.set("distance", format_real(measures.distance));
    object.set("vertvel", format_real(measures.vertvel));
    object.set("vertpos", format_real(measures.vertpos));
    return entry;
}

std::vector<PoolEntry> to_pool_entries(std::span<const ScoredChild> children, const Settings& run) {
    std::map<Round, SettingsLabel> labels;
    std::vector<PoolEntry> entries;
    entries.reserve(children.size());
    for (const ScoredChild& child : children) {
        if (!labels.contains(child.round)) labels.emplace(child.round, in_round(run, child.round));
        labels.at(child.round).vouch_for({&entries.emplace_back(to_pool_entry(child, run.credit)), 1});
    }
    return entries;
}

std::vector<PoolEntry> to_champion_entries(std::span<const ScoredChild> champions, const Settings& run) {
    std::vector<PoolEntry> entries = to_pool_entries(champions, run);
    for (PoolEntry& entry : entries) entry.object.set(champion_field, std::to_string(champions.front().individual.id));
    return entries;
}

Status write_exports(RunFolder& run, const std::optional<Conclusion>& conclusion) {
    const auto generations = run.record.generations();
    if (!generations) return pass_on(generations);
    const auto champions = run.record.champions();
    if (!champions) return pass_on(champions);
    const Result<Epoch> epoch = run.record.last_epoch();
    if (!epoch) return pass_on(epoch);
    return write_lists(run, *generations, *champions).and_then([&] {
        return write_file(run.path / run_file::summary,
                          summary_json(run.settings, *epoch, *generations, *champions, conclusion));
    });
}

Status restore_exports(RunFolder& run) {
    std::error_code ignored;
    if (exists(run.path / run_file::progress, ignored) && exists(run.path / run_file::best, ignored)) return {};
    const auto generations = run.record.generations();
    if (!generations) return pass_on(generations);
    return run.record.champions().and_then(
        [&](const std::vector<ScoredChild>& champions) { return write_lists(run, *generations, champions); });
}

void set_run_identity(JsonObject& summary, const Settings& settings, const Epoch& epoch) {
    summary.set("format", std::int64_t{record_format_version});
    summary.set("version", version());
    summary.set("revision", epoch.revision);
    summary.set("epochs", epoch.number);
    summary.set("seed", settings.seed);
}

}  // namespace phasmid
