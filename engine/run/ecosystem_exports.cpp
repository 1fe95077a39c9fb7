#include "engine/run/ecosystem_exports.h"

#include <algorithm>

#include "base/format.h"
#include "base/json.h"
#include "base/output.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/founding.h"
#include "engine/settings/entry_settings.h"
#include "engine/store/exports.h"

namespace phasmid {
namespace {

std::string world_summary(const Settings& settings, const Epoch& epoch, const Ecosystem& ecosystem, double seconds) {
    const Census census = take_census(ecosystem);
    JsonObject summary;
    set_run_identity(summary, settings, epoch);
    summary.set("finished", has_ended(ecosystem, settings.ecosystem));
    summary.set("seconds", seconds);
    summary.set("simulated_seconds", census.time);
    summary.set("generations", generations_reached(ecosystem));
    summary.set("alive", std::int64_t{std::ssize(ecosystem.inhabitants)});
    summary.set("species_count", std::int64_t{std::ssize(census.headcounts)});
    summary.set("grazers", static_cast<std::int64_t>(census.grazers));
    summary.set("hunters", static_cast<std::int64_t>(census.hunters));
    summary.set("energy_error", census.energy_error);
    summary.set("energy_held", energy_in(ecosystem));
    for (const LedgerLine& line : ledger_lines)
        summary.set(fmt::format("energy_{}", line.name), ecosystem.state.ledger.*line.amount);
    JsonObject last;
    for (const CensusColumn& column : census_columns()) {
        if (column.kind != CensusColumn::Kind::count) last.set(column.name, census.*column.value);
    }
    summary.set("census", last);
    return summary.write(2) + "\n";
}

Table table_of(std::span<const Census> censuses, bool has_only_genes) {
    Table table(censuses.size() + 1);
    for (const CensusColumn& column : census_columns()) {
        if (has_only_genes && column.kind != CensusColumn::Kind::gene && column.value != &Census::time) continue;
        table[0].emplace_back(column.name);
        for (std::size_t i = 0; i < censuses.size(); ++i)
            table[i + 1].push_back(number_cell(censuses[i].*column.value));
    }
    return table;
}

void note_habitat(PoolEntry& entry, const Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    const Habitat habitat = ecosystem.habitat_of(inhabitant);
    entry.object.set("habitat", std::string{habitat_names[static_cast<int>(habitat)]});
}

std::vector<PoolEntry> control_entries(const Ecosystem& ecosystem) {
    std::vector<PoolEntry> entries;
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        entries.push_back(entry_of(*inhabitant.control, fmt::format("control {}", entries.size() + 1)));
        note_habitat(entries.back(), ecosystem, inhabitant);
    }
    return entries;
}

}  // namespace

Table census_table(const EcosystemState& state) {
    return table_of(state.censuses, false);
}

Table control_table(const EcosystemState& state) {
    return table_of(state.control_censuses, true);
}

Table species_table(const EcosystemState& state) {
    Table table{{"time", "species", "parent", "alive"}};
    for (const Census& census : state.censuses) {
        for (const auto& [id, alive] : census.headcounts) {
            table.push_back({number_cell(census.time), std::to_string(id), std::to_string(state.species[id - 1].parent),
                             std::to_string(alive)});
        }
    }
    return table;
}

PoolEntry entry_of(const Inhabitant& inhabitant) {
    const Life& life = inhabitant.life;
    PoolEntry entry = entry_of(*inhabitant.genes, inhabitant.genes->credit.name_of(life.id));
    entry.object.set("num", std::to_string(life.id));
    entry.object.set("gnum", std::to_string(life.generation));
    entry.object.set("species", std::to_string(life.species));
    entry.object.set("children", std::to_string(life.children));
    return entry;
}

std::vector<PoolEntry> living_entries(const Ecosystem& ecosystem) {
    std::vector<const Inhabitant*> ranked;
    ranked.reserve(ecosystem.inhabitants.size());
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) ranked.push_back(&inhabitant);
    std::ranges::stable_sort(ranked, std::greater{}, [](const Inhabitant* inhabitant) {
        return std::pair{inhabitant->life.children, inhabitant->creature->vitals().eaten};
    });
    std::vector<PoolEntry> entries;
    entries.reserve(ranked.size());
    for (const Inhabitant* inhabitant : ranked)
        note_habitat(entries.emplace_back(entry_of(*inhabitant)), ecosystem, *inhabitant);
    return entries;
}

Status write_world_exports(RunFolder& run, const Ecosystem& ecosystem, double seconds) {
    const SettingsLabel label{run.settings};
    const auto write_pool = [&](std::string_view name, std::vector<PoolEntry> entries) {
        label.vouch_for(entries);
        return write_file(run.path / name, write_gene_pool(entries));
    };
    return write_file(run.path / run_file::progress, write_csv(census_table(ecosystem.state)))
        .and_then([&] { return write_file(run.path / run_file::species, write_csv(species_table(ecosystem.state))); })
        .and_then([&] { return write_pool(run_file::founders, founders_of(run.settings)); })
        .and_then([&] { return write_pool(run_file::best, living_entries(ecosystem)); })
        .and_then([&]() -> Status {
            if (!run.settings.ecosystem.has_control) return {};
            return write_pool(run_file::control, control_entries(ecosystem)).and_then([&] {
                return write_file(run.path / run_file::control_progress, write_csv(control_table(ecosystem.state)));
            });
        })
        .and_then([&] { return run.record.last_epoch(); })
        .and_then([&](const Epoch& epoch) {
            return write_file(run.path / run_file::summary, world_summary(run.settings, epoch, ecosystem, seconds));
        });
}

}  // namespace phasmid
