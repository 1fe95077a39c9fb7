// The table of settings, with the rows of the genotype, the search and mutation. The other files here add the rest.
#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "engine/search/algorithms.h"
#include "engine/settings/fitness.h"
#include "engine/settings/opponents.h"
#include "engine/settings/rows/ecosystem_rows.h"
#include "engine/settings/rows/simulation_rows.h"
#include "engine/settings/rows/table_builder.h"
#include "engine/settings/stages.h"
#include "genotype/encoding.h"
#include "genotype/f1/modifiers.h"
#include "genotype/limits.h"
#include "genotype/variation/operators.h"
#include "neuro/organ_classes.h"

namespace phasmid {
namespace {

constexpr double endless = 1e19;

Status check_formulas(const SettingValue& value) {
    return Fitness::compile(std::get<Texts>(value)).map([](const Fitness&) {});
}

Status check_modifiers(const SettingValue& value) {
    for (const char letter : std::get<std::string>(value)) {
        if (find_modifier(letter) != nullptr) continue;
        return fail(fmt::format("`mutation.modifiers` holds something that is no f1 modifier: \"{}\"",
                                std::get<std::string>(value)),
                    "the letters are LRCQFWMASIEDGBH");
    }
    return {};
}

/// "ga, steady or nsga2".
std::string any_algorithm_that(const std::function<bool(const Algorithm&)>& test) {
    Texts names = algorithm_names(test);
    const std::string last = names.back();
    names.pop_back();
    return names.empty() ? last : fmt::format("{} or {}", join(names, ", "), last);
}

Proviso if_algorithm_reads(std::string_view key) {
    return {"by " + any_algorithm_that([key](const Algorithm& algorithm) { return algorithm.reads(key); }),
            [key](const Settings& s, Job) { return algorithm_of(s.search).reads(key); }};
}

/// A search that reads `search.selection` holds tournaments only if that says so.
Proviso with_tournaments() {
    const auto always = [](const Algorithm& a) { return a.reads("tournament") && !a.reads("selection"); };
    const auto by_choice = [](const Algorithm& a) { return a.reads("tournament") && a.reads("selection"); };
    return {fmt::format("by {}, or {} with tournaments", join(algorithm_names(always), ", "),
                        any_algorithm_that(by_choice)),
            [=](const Settings& s, Job) {
                const Algorithm& algorithm = algorithm_of(s.search);
                return always(algorithm) ||
                       (by_choice(algorithm) && s.search.selection == SearchSettings::Selection::tournament);
            }};
}

Proviso with_cuts() {
    const auto cuts = [](const Algorithm& algorithm) { return algorithm.needs({}).splits; };
    return {fmt::format("by {}, without a Python function", any_algorithm_that(cuts)),
            [=](const Settings& s, Job) { return cuts(algorithm_of(s.search)) && s.fitness_function.empty(); }};
}

bool mutates(const Settings& settings, Job job) {
    const BreedingSettings& breeding = settings.ecosystem.breeding;
    return job != Job::ecosystem || (breeding.mode != BreedingSettings::Mode::none && breeding.mutations > 0);
}

Proviso with_operator(const MutationOperator& mutation) {
    using Target = MutationOperator::Target;
    Texts formats;
    for (const Encoding& encoding : encoding_table()) {
        if (encoding.takes(mutation)) formats.emplace_back(encoding.name);
    }
    const std::string_view part = mutation.target == Target::both   ? "body or brain"
                                  : mutation.target == Target::body ? "body"
                                                                    : "brain";
    return {fmt::format("for {}, unless the {} is frozen", join(formats, ", "), part),
            [&mutation](const Settings& s, Job job) {
                // `mutate` leaves each genotype in its own format.
                return mutates(s, job) && (job != Job::search || !algorithm_of(s.search).only_tunes) &&
                       mutation.may_act(s.variation.frozen) &&
                       (job == Job::vary || encoding_of(s.format).takes(mutation));
            }};
}

void add_genotype(TableBuilder& t) {
    SizeLimits& limits = t.sample.variation.limits;
    t.section("genotype", read_by::breeders);
    t.add_choice(
        "format", t.sample.format, encoding_names(),
        "What evolves; unless it is given, the first start's. With f0 the start is converted, and loops can evolve.");
    t.add("start", t.sample.start,
          "Genotypes, gene pool files or run folders to start from. Paths are relative to the experiment file. With "
          "none, the founders are random.")
        .read(read_by::runs);
    t.add("name", t.sample.credit.name,
          "What the run's creatures are called, before their numbers. Unless this or `author` is given, starts that "
          "share a name and an `author` give both.")
        .read(read_by::runs);
    t.add("author", t.sample.credit.author, "Whose they are. It is written with each of them.").read(read_by::runs);
    F1Rules& rules = t.sample.variation.f1_rules;
    t.add_choice("f1_modifiers", rules.modifiers, {"classic", "modern", "modern-0.1"},
                 "How far the letters of f1 and f4 move their traits: as in Framsticks before June 2023, or since. The "
                 "third is for what Phasmid 0.1.0 stored.")
        .read(read_by::all);
    t.add_choice(
         "f1_curves", rules.curves, {"delayed", "immediate"},
         "Whether C and Q turn the stick after the next, or the next. immediate is modern. f4 does not read it.")
        .read(read_by::all);
    t.add_choice("f1_branch_range", rules.branch_range, {"shared", "apart", "full"},
                 "A bending muscle's range in one of n branches: 1/n, 1/(n + 1) or 1.")
        .read(read_by::all);
    for (Setting& row : std::span{t.rows}.last(3).first(2)) {
        row.put = [put = row.put](Settings& s, const SettingValue& value) {
            put(s, value);
            s.rules_basis = RulesBasis::known;
        };
    }
    t.add("max_parts", limits.parts, "No child has more parts.", {2, max_model_parts});
    t.add("max_joints", limits.joints, "No child has more joints.", {1, max_model_joints});
    t.add("max_neurons", limits.neurons, "No child has more neurons, receptors and muscles included.",
          {0, max_model_neurons});
    t.add("max_connections", limits.connections, "No child has more connections.", {0, max_model_connections});
}

void add_fitness(TableBuilder& t) {
    t.section("fitness", read_by::scores);
    Setting& maximize = t.add_row("maximize", Setting::Kind::texts,
                                  "A formula over the measures, or a list of them for `nsga2` and `eval`. Giving it "
                                  "turns off an earlier `function`.",
                                  {}, {});
    maximize.check = check_formulas;
    maximize.keeps_form = true;
    maximize.only(
        {"without a Python function, or by " + any_algorithm_that(&Algorithm::weighs_several),
         [](const Settings& s, Job) { return s.fitness_function.empty() || algorithm_of(s.search).weighs_several(); }});
    maximize.get = [](const Settings& s) { return s.maximize_is_list ? SettingValue{s.maximize} : s.maximize.front(); };
    maximize.put = [](Settings& s, const SettingValue& value) {
        s.maximize_is_list = std::holds_alternative<Texts>(value);
        s.maximize = s.maximize_is_list ? std::get<Texts>(value) : Texts{std::get<std::string>(value)};
        s.fitness_function = s.function_digest = "";
    };
    t.add("function", t.sample.fitness_function,
          "Set by the Python module: the name of the function that gave a run's fitness in place of the formula.");
    t.add("function_digest", t.sample.function_digest, "Likewise: it tells that function from others of its name.");
}

void add_search(TableBuilder& t) {
    SearchSettings& search = t.sample.search;
    t.section("search", read_by::searches);
    t.add("algorithm", search.algorithm, "How to search.").choices =
        algorithm_names([](const Algorithm&) { return true; });
    t.add("evaluations", search.evaluations, "The run, or a stage, ends after this many children.", {1, endless})
        .is_budget = true;
    t.add("population", search.population, "Creatures to choose parents from; for map-elites, those to start with.",
          {1, 1e6})
        .only(if_algorithm_reads("population"));
    t.add("batch", search.batch, "Children measured together. A core works best on 64 or more.", {1, 1e6})
        .only(if_algorithm_reads("batch"));
    t.add("tournament", search.tournament, "A parent is the best of this many. More is greedier.", {1, 1e4})
        .only(with_tournaments());
    t.add("crossover", search.crossover, "Share of the children that have two parents.", {0, 1})
        .only({"with nothing frozen, and not by cma", [](const Settings& s, Job) {
                   return s.variation.frozen == Frozen::none && !algorithm_of(s.search).only_tunes;
               }});
    t.add("extra_mutations", search.extra_mutations,
          "Mean number of mutations beyond a child's one mutation or crossover.", {0, 100})
        .only(if_algorithm_reads("extra_mutations"));
    t.add("elites", search.elites, "The best of each generation, which pass unchanged into the next.", {0, 1e6})
        .only(if_algorithm_reads("elites"));
    t.add_choice("selection", search.selection, {"tournament", "roulette"}, "How a parent is chosen.")
        .only(if_algorithm_reads("selection"));
    t.add_choice("removal", search.removal, {"random", "roulette", "worst"},
                 "Who makes room for a child. roulette favours the unfit.")
        .only(if_algorithm_reads("removal"));
    t.add("copies", search.copies, "Share of the children that are plain copies. `crossover` applies to the rest.",
          {0, 1})
        .only(if_algorithm_reads("copies"));
    t.add("cut_margin", search.cut_margin,
          "A trial is cut short once it trails its rival's by this share, and later by less; none for never.", {0, 100})
        .only(with_cuts());
    t.add("tuning", search.tuning, "Share of each batch that CMA-ES makes, from the numbers of the best creature.",
          {0, 1})
        .only(if_algorithm_reads("tuning"));
    t.add_choice("layouts", search.layouts, {"auto", "fresh", "fixed"},
                 "Whether each round has new lives. auto is fresh if anything in the task is random.");
    t.add("round", search.round, "Children between one layout and the next; at least four for each survivor.", {1, 1e9})
        .only({"with fresh layouts", [](const Settings& s, Job) { return renews_layouts(s); }});
    t.add("stages", search.uses_stages, "Whether the run first goes through the `[stages.N]`.")
        .only({"with stages", [](const Settings& s, Job) { return !s.stages.empty(); }});
    t.add("until_fitness", search.until_fitness, "A stage ends once the best creature has this fitness.", {-1e12, 1e12})
        .only({"in a stage", [](const Settings&, Job) { return false; }});

    MapSettings& map = search.map;
    t.section("map", read_by::searches, if_algorithm_reads("map"));
    t.add("axes", map.axes, "A formula over the measures for each axis of the map.").check = check_formulas;
    t.add("low", map.low, "Where each axis starts. A creature beyond an end goes in the last cell there.",
          {-1e12, 1e12});
    t.add("high", map.high, "Where each axis ends.", {-1e12, 1e12});
    t.add("cells", map.cells, "Cells along each axis.", {1, 1000});

    t.section("novelty", read_by::searches, if_algorithm_reads("novelty"));
    t.add("traits", search.novelty.traits,
          "Formulas over the measures, in which creatures are to differ. Each counts alike.")
        .check = check_formulas;
    t.add("neighbours", search.novelty.neighbours, "A creature is compared with this many that are most like it.",
          {1, 1000});
    t.add("archive", search.novelty.archive,
          "How many earlier children are remembered, so that it does not go in circles.", {0, 1e4});
}

void add_coevolution(TableBuilder& t) {
    CoevolutionSettings& own = t.sample.coevolution;
    t.section("coevolution", read_by::searches,
              {"with a `contest.game`", [](const Settings& s, Job) { return s.simulation.contest.is_on(); }});
    t.add("populations", own.populations,
          "One plays against its own champions, and two against each other's, each on its side. With 0 the only "
          "opponents are those that are given.",
          {0, 2});
    t.add("opponents", own.opponents,
          "Champions to meet in each round: the latest, and others from all ages of the hall of fame.", {1, 100})
        .only({"with a contest and a population", [](const Settings& s, Job) { return coevolves(s); }});
    t.add("second_start", own.second_start,
          "As `genotype.start`, for the second population. With none, it starts as the first does.")
        .only({"with two populations", [](const Settings& s, Job) { return has_two_populations(s); }});
}

void add_mutation(TableBuilder& t) {
    VariationSettings& variation = t.sample.variation;
    t.section("mutation", read_by::breeders, {"if genotypes mutate", mutates});
    t.add_choice("freeze", variation.frozen, {"none", "body", "brain"},
                 "What stays as it starts. Muscles and receptors count as brain. Either turns crossover off.")
        .only({});
    t.add("step", variation.step, "Size of a change to a number, relative to the number or to its range.", {0.001, 10});
    t.add("f9_share", variation.f9_share,
          "Above 0, a mutation of f9 draws this share of the letters anew, in place of the usual operators.", {0, 1})
        .only({"with f9", [](const Settings& s, Job job) { return s.format == Format::f9 || job == Job::vary; }});
    t.add("modifiers", variation.modifiers,
          "The f1 modifiers that may change; in f0 and segments, F, W, I and A stand for the same traits.")
        .only({"unless the body is frozen",
               [](const Settings& s, Job job) { return mutates(s, job) && s.variation.frozen != Frozen::body; }})
        .check = check_modifiers;
    t.add("nodes", variation.nodes, "The classes that mutation may add.")
        .only({"unless the brain is frozen",
               [](const Settings& s, Job job) { return mutates(s, job) && s.variation.frozen != Frozen::brain; }})
        .choices = class_names();
    const Proviso with_brain = t.rows.back().proviso;
    Setting& aims =
        t.add("aims", variation.aims, "What a new `Bearing` or `Near` may sense: its `of`.").only(with_brain);
    aims.choices = {target_names.begin(), target_names.end()};
    aims.check = [](const SettingValue& value) { return check_has_values(value); };

    t.section("mutation.rates", read_by::breeders);
    for (std::size_t i = 0; i < mutation_operators().size(); ++i) {
        const MutationOperator& mutation = mutation_operators()[i];
        Setting& row =
            t.add_row(mutation.name, Setting::Kind::real, mutation.help, {0, 1e6}, {}).only(with_operator(mutation));
        row.get = [i](const Settings& s) { return SettingValue{s.variation.rates[i]}; };
        row.put = [i](Settings& s, const SettingValue& value) { s.variation.rates[i] = std::get<double>(value); };
    }
}

}  // namespace

std::span<const Setting> setting_table() {
    static const std::vector<Setting> table = [] {
        TableBuilder t;
        t.add("seed", t.sample.seed, "Decides every random choice: the same seed gives the same run.", {0, endless})
            .read(read_by::chance);
        for (const auto add : {add_genotype, add_simulation_settings, add_fitness, add_search, add_coevolution,
                               add_ecosystem_settings, add_mutation})
            add(t);
        return std::move(t.rows);
    }();
    return table;
}

}  // namespace phasmid
