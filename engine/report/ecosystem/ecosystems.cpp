#include "engine/report/ecosystem/ecosystems.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/report/ecosystem/sections.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/sweep/sweep_folder.h"
#include "engine/settings/experiment.h"

namespace phasmid {
namespace {

constexpr std::size_t most_species_shown = 16;
constexpr std::size_t most_portraits = 4;
constexpr std::size_t most_sections = 12;

struct WorldFolder {
    std::string path;
    std::string name;
    bool is_in_sweep = false;
};

/// A sweep stands for those of its runs that were begun.
Result<std::vector<WorldFolder>> find_worlds(std::span<const std::string> folders) {
    std::vector<WorldFolder> worlds;
    for (const std::string& folder : folders) {
        if (!is_sweep_folder(folder)) {
            worlds.push_back({folder, decode_text(folder)});
            continue;
        }
        const Result<SweepPlan> plan = read_plan(folder);
        if (!plan) return pass_on(plan);
        for (const PlannedRun& run : runs_of(*plan)) {
            if (const std::filesystem::path path = folder / run.folder(); is_run_folder(path))
                worlds.push_back({path.string(), fmt::format("{}, seed {}", run.condition->name(), run.seed), true});
        }
    }
    return worlds;
}

/// How each of several has ended.
class Outcomes {
public:
    void add(const std::string& name, const Ecosystem& ecosystem) {
        Census census = take_census(ecosystem);
        census.generation = generations_reached(ecosystem);
        Cells& shown = rows_.emplace_back(Cells{name});
        std::vector<std::string>& kept = data_.emplace_back(1, name);
        for (const auto value : {&Census::time, &Census::generation, &Census::alive, &Census::species_count,
                                 &Census::grazers, &Census::hunters, &Census::own_kills}) {
            shown.emplace_back(readable(census.*value, 3));
            kept.push_back(number_cell(census.*value));
        }
    }

    [[nodiscard]] Markup table(Exhibits& exhibits) const {
        return exhibits.table(
            {"outcomes", "How each stands", "", data_},
            html_table("tnnnnnnn",
                       {"", "Time (s)", "Generations", "Alive", "Species", "Grazers", "Hunters", "Own kills"}, rows_));
    }

private:
    Table data_{{"run", "time", "generation", "alive", "species_count", "grazers", "hunters", "own_kills"}};
    std::vector<Cells> rows_;
};

Markup ledger_table(const Ecosystem& ecosystem, Exhibits& exhibits) {
    const Ledger& ledger = ecosystem.state.ledger;
    Exhibit exhibit{"ledger",
                    "Energy",
                    fmt::format("The books balance to {:.1e} of the income.", take_census(ecosystem).energy_error),
                    {{"line", "energy"}}};
    std::vector<Cells> rows;
    const auto add = [&](std::string_view name, double energy) {
        exhibit.data.push_back({std::string{name}, number_cell(energy)});
        rows.push_back(
            {name, readable(energy), fmt::format("{:.1f}%", 100 * energy / std::max(ledger.income(), 1e-9))});
    };
    for (const LedgerLine& line : ledger_lines) add(line.name, 0 + line.sign * ledger.*line.amount);  // Not -0.
    add("held now", energy_in(ecosystem));
    return exhibits.table(exhibit, html_table("tnn", {"", "Energy", "Of the income"}, rows));
}

Markup draw_types(const LivingWorld& world, const Portraitist& portraitist) {
    const SpeciesList& all = world.ecosystem.state.species;
    std::vector<Census::Headcount> living = take_census(world.ecosystem).headcounts;
    std::ranges::stable_sort(living, std::greater{}, &Census::Headcount::alive);
    living.resize(std::min(living.size(), most_portraits));
    Markup figures;
    for (const auto& [id, alive] : living) {
        const Result<std::string> png = portraitist(all[id - 1].type->model, world.settings);
        const std::string caption = fmt::format("Species {}: {} alive", id, alive);
        if (png) figures += element("li", leaf("img", {{"src", data_url("image/png", *png)}, {"alt", ""}}) + caption);
    }
    return figures.source().empty() ? figures : styled("div", "card", styled("ol", "ancestors", figures));
}

Markup world_section(const LivingWorld& world, const Portraitist& portraitist, Exhibits& exhibits) {
    const Ecosystem& ecosystem = world.ecosystem;
    const std::vector<SpeciesBranch> tree = species_tree(ecosystem, most_species_shown);
    const std::string per_census = fmt::format("In {} s", readable(world.settings.ecosystem.census_interval));
    Markup section = element(
        "p", fmt::format("Seed {}: {} alive after {} s and {:.1f} generations.{}", world.settings.seed,
                         ecosystem.inhabitants.size(), readable(ecosystem.time()), generations_reached(ecosystem),
                         has_ended(ecosystem, world.settings.ecosystem) ? "" : " It is not finished."));
    section += draw_population(ecosystem, tree, exhibits);
    section += draw_species_tree(ecosystem, tree, exhibits);
    section += titled("The largest living species", draw_types(world, portraitist));
    Markup places = draw_habitats(ecosystem, tree, exhibits);
    places += draw_map(ecosystem, exhibits);
    section += titled("Niches", draw_diets(ecosystem, tree, exhibits) + styled("div", "pair", places));
    section += titled(
        "Lives",
        draw_censuses(
            ecosystem,
            {{"ways", "Ways of life", "Creatures", {"grazers", "hunters", "in_thickets", "in_water"}},
             {"food", "Food", "Number, and meals", {"food", "foliage", "corpses"}},
             {"deaths",
              "Births and deaths",
              per_census,
              {"births", "starved", "killed", "poisoned", "aged", "unstable"}},
             {"meals", "Meals and attacks", per_census, {"plant_meals", "poison_meals", "corpse_meals", "attacks"}}},
            exhibits));
    section += titled(
        "Traits",
        draw_censuses(
            ecosystem,
            {{"size", "Body and brain", "Mean", {"parts", "neurons", "length", "width", "muscle"}},
             {"pace", "Speed and hunger", "Mean", {"speed", "hunger"}},
             {"genes", "Genes of the body", "Mean", {"ingestion", "assimilation", "stamina", "birth_energy_factor"}},
             {"temperament", "Temperament", "Mean", {"fear", "aggression", "desire", "pack", "carnivory"}}},
            exhibits));
    section += ledger_table(ecosystem, exhibits);
    return section + folded("Settings", element("pre", write_experiment(world.settings)));
}

}  // namespace

bool holds_ecosystems(const std::string& folder) {
    const Result<SweepPlan> plan = read_plan(folder);
    return plan ? !plan->empty() && plan->front().settings.ecosystem.is_on() : is_ecosystem_run(folder);
}

Result<Report> make_ecosystems_report(std::span<const std::string> folders, const Portraitist& portraitist) {
    const Result<std::vector<WorldFolder>> worlds = find_worlds(folders);
    if (!worlds) return pass_on(worlds);
    Exhibits exhibits;
    Outcomes outcomes;
    Markup main;
    Markup links;
    Markup gaps;
    std::vector<Diagnostic> warnings;
    for (std::size_t i = 0; i < worlds->size(); ++i) {
        const auto& [path, name, is_in_sweep] = (*worlds)[i];
        Result<RunFolder> run = read_run(path);
        if (run && !run->settings.ecosystem.is_on())
            return fail(fmt::format("{} is a search, and cannot share a report with an ecosystem", path),
                        "make one report for each kind");
        const Result<LivingWorld> world = run ? world_of_run(*run) : pass_on(run);
        if (!world && !is_in_sweep) return pass_on(world);
        if (!world) {
            gaps += element("li", fmt::format("{} is unusable: {}", name, world.error().message));
            warnings.push_back(world.error());
            continue;
        }
        outcomes.add(name, world->ecosystem);
        // A sweep may have hundreds. Folders that were named one by one all get theirs.
        if (i >= std::max(most_sections, folders.size())) continue;
        const std::string id = fmt::format("world-{}", i + 1);
        exhibits.prefix = worlds->size() > 1 ? id + "-" : "";
        links += element("a", {{"href", "#" + id}}, name);
        main += element("section", {{"id", id}}, element("h2", name) + world_section(*world, portraitist, exhibits));
    }
    exhibits.prefix.clear();
    if (worlds->size() != 1) main = outcomes.table(exhibits) + main;
    const std::string title = worlds->size() != 1 ? counted(std::ssize(*worlds), "ecosystem") : "An ecosystem";
    return Report{.html = html_page(title, element("nav", links), notice("", gaps) + main),
                  .files = std::move(exhibits.files),
                  .warnings = std::move(warnings)};
}

}  // namespace phasmid
