#include "engine/settings/framsticks/sim_evolution.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/fitness.h"
#include "engine/trial/trial.h"
#include "genotype/encoding.h"
#include "genotype/f1/modifiers.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

struct Criterion {
    std::string_view key;
    std::string_view measure;
    std::string_view field;  ///< Its name in Framsticks' scripts.
};

constexpr auto criteria = std::to_array<Criterion>({
    {"cr_c", "1"},
    {"cr_life", "lifespan", "this.lifespan"},
    {"cr_v", "velocity", "this.velocity"},
    {"cr_di", "distance", "this.distance"},
    {"cr_vpos", "vertpos", "this.vertpos"},
    {"cr_vvel", "vertvel", "this.vertvel"},
    {"cr_gl", "parts", "this.numparts"},
    {"cr_joints", "joints", "this.numjoints"},
    {"cr_nnsiz", "neurons", "this.numneurons"},
    {"cr_nncon", "connections", "this.numconnections"},
});

/// A script that only returns a sum or the like of the measures is a formula already.
std::optional<std::string> formula_of(std::string_view script) {
    if (!script.starts_with("return") || !script.ends_with(';')) return std::nullopt;
    std::string formula{trim(script.substr(6, script.size() - 7))};
    for (const Criterion& criterion : std::span{criteria}.subspan(1)) {
        for (std::size_t at = 0; (at = formula.find(criterion.field, at)) != std::string::npos;)
            formula.replace(at, criterion.field.size(), criterion.measure);
    }
    // In a script, ^ is no power.
    if (formula.find('^') != std::string::npos || !Fitness::compile({formula})) return std::nullopt;
    return formula;
}

/// On measures that are all different.
bool agree(const std::string& first, const std::string& second) {
    TrialResult sample;
    Rng rng{0};
    for (const MeasureInfo& measure : measure_table()) measure.in(sample.measures) = rng.uniform(1, 2);
    const auto values = Fitness::compile({first, second}).value().of(sample);
    return std::abs(values[0].value_or(0) - values[1].value_or(0)) < 1e-9;
}

void translate_fitness(SimKeys& keys) {
    std::vector<std::string> terms;
    int last_weight = 0;
    for (const Criterion& criterion : criteria) {
        const double weight = keys.number(criterion.key).value_or(criterion.key == "cr_v" ? 1 : 0);
        if (weight != 0)
            terms.push_back((weight == 1 ? "" : format_real(weight) + " * ") + std::string{criterion.measure});
        last_weight = std::max(last_weight, keys.rank(criterion.key));
    }
    if (keys.number("cr_nsga").value_or(0) != 0 && terms.size() > 1) {
        keys.set("cr_nsga", "fitness.maximize", terms);
        keys.set("cr_nsga", "search.algorithm", std::string{"nsga2"});
        std::ignore = keys.text("fitness");
        return;
    }
    if (last_weight > 0) keys.set("cr_v", "fitness.maximize", terms.empty() ? "0" : join(terms, " + "));

    // Framsticks writes the script from the weights, so whichever came last counts.
    const std::optional<std::string> script = keys.text("fitness");
    if (!script || script->empty() || keys.rank("fitness") < last_weight) return;
    if (const std::optional<std::string> formula = formula_of(*script)) {
        if (last_weight > 0 && !agree(*formula, keys.settings.maximize.front())) {
            for (const Criterion& criterion : criteria) {
                if (!keys.is_zero(criterion.key))
                    keys.decline(criterion.key, "the `fitness` of GenePool comes later, and says otherwise");
            }
        }
        keys.set("fitness", "fitness.maximize", *formula);
    } else {
        keys.decline("fitness", "Phasmid runs no scripts");
    }
}

void translate_start(SimKeys& keys) {
    const std::string genotype = keys.text("initialgen").value_or("");
    if (genotype.empty()) return;
    const Result<Model> model = parse_genotype(genotype);
    if (!model) return keys.reject("initialgen", model.error());
    keys.settings.start = {genotype};
    keys.settings.format = format_of(genotype).value();
}

void translate_selection(SimKeys& keys) {
    if (const std::optional<double> capacity = keys.number("capacity"); capacity > 0)
        keys.set("capacity", "search.population", *capacity);
    if (const std::optional<double> rule = keys.number("selrule")) {
        keys.set("selrule", "search.selection", std::string{*rule == 1 ? "roulette" : "tournament"});
        if (*rule != 1) keys.set("selrule", "search.tournament", *rule == 0 ? 1.0 : *rule);
    }
    if (const std::optional<double> rule = keys.number("delrule")) {
        const char* name = *rule == 0 ? "random" : (*rule == 1 ? "roulette" : "worst");
        if (*rule == 0 || *rule == 1 || *rule == 2)
            keys.set("delrule", "search.removal", std::string{name});
        else
            keys.decline("delrule", "it must be 0, 1 or 2");
    }

    const double copies = keys.number("p_nop").value_or(20);
    const double mutants = keys.number("p_mut").value_or(64);
    const double crosses = keys.number("p_xov").value_or(16);
    if (mutants + crosses <= 0 || !(keys.has("p_nop") || keys.has("p_mut") || keys.has("p_xov"))) return;
    if (keys.settings.maximize.size() == 1) {
        keys.set("p_mut", "search.algorithm", std::string{"steady"});
        // Framsticks breeds one at a time, and the usual batch is as large as most of its pools.
        keys.set("p_mut", "search.batch", std::int64_t{32});
    }
    keys.set("p_nop", "search.copies", copies / (copies + mutants + crosses));
    keys.set("p_xov", "search.crossover", crosses / (mutants + crosses));
    keys.set("p_mut", "search.extra_mutations", 0.0);
}

void translate_classes(SimKeys& keys) {
    constexpr std::string_view prefix = "neuadd_";
    if (keys.names(prefix).empty()) return;
    std::vector<std::string> classes;
    for (const NodeClass& type : node_classes()) {
        std::string name{type.name};
        if (name == "*") name = "Constant";
        if (name == "|") name = "Bend_muscle";
        if (name == "@") name = "Rotation_muscle";
        const bool by_default =
            std::string_view{" N G Gpart T S * | @ "}.find(fmt::format(" {} ", type.name)) != std::string_view::npos;
        if (keys.number(std::string{prefix} + name).value_or(by_default ? 1 : 0) != 0) classes.emplace_back(type.name);
    }
    keys.set(prefix, "mutation.nodes", classes);
    for (const std::string& key : keys.names(prefix)) {
        const std::string name = key.substr(prefix.size());
        // M is for solid shapes only, and is on by default.
        const bool is_known =
            find_node_class(name) != nullptr || name == "M" || name == "Constant" || name.ends_with("_muscle");
        if (keys.number(key) != 0 && !is_known) keys.decline(key, "Phasmid lacks that class");
    }
}

void translate_modifiers(SimKeys& keys, std::string_view allowed_key, std::string_view excluded_key) {
    const bool lists_allowed = keys.rank(allowed_key) > keys.rank(excluded_key);
    const std::string allowed = keys.text(allowed_key).value_or("");
    const std::optional<std::string> excluded = keys.text(excluded_key);
    if (!lists_allowed && !excluded) return;
    std::string letters;
    for (const Modifier& modifier : modifiers()) {
        const std::string both{modifier.letter, to_lower(modifier.letter)};
        const bool is_listed = (lists_allowed ? allowed : *excluded).find_first_of(both) != std::string::npos;
        if (is_listed == lists_allowed) letters += modifier.letter;
    }
    keys.set(allowed_key, "mutation.modifiers", letters);
    if (lists_allowed && allowed.find('(') != std::string::npos)
        keys.decline(allowed_key, "the letters count, but not their weights");
}

/// One of Framsticks' weights, which is shared evenly among the operators that do its job here.
struct Weight {
    std::string_view key;
    double usual = 0;
    std::string_view operators;
};

constexpr auto operator_weights = std::to_array<Weight>({
    {"f1_smX", 0.05, "add_stick remove_stick"},
    {"f1_smJunct", 0.02, "branching"},
    {"f1_smComma", 0.02, "branching"},
    {"f1_smModif", 0.1, "shape shape material"},
    {"f1_nmNeu", 0.05, "add_muscle add_receptor split remove_node remove_muscle"},
    {"f1_nmConn", 0.1, "add_connection remove_connection"},
    {"f1_nmProp", 0.1, "parameter"},
    {"f1_nmWei", 1, "weight"},
    {"f1_nmVal", 0.05, "parameter"},
    {"f0_p_new", 5, "add_stick"},
    {"f0_p_del", 5, "remove_stick"},
    {"f0_p_swp", 10, "shape"},
    {"f0_p_pos", 10, "shape"},
    {"f0_p_frc", 10, "material"},
    {"f0_p_ing", 10, "material"},
    {"f0_p_den", 0, "material"},
    {"f0_p_asm", 0, "material"},
    {"f0_j_new", 5, "close_loop"},
    {"f0_j_del", 5, "open_loop"},
    {"f0_n_new", 5, "add_muscle add_receptor split"},
    {"f0_n_del", 5, "remove_node remove_muscle"},
    {"f0_n_prp", 10, "parameter"},
    {"f0_c_new", 5, "add_connection"},
    {"f0_c_del", 5, "remove_connection"},
    {"f0_c_wei", 10, "weight"},
    {"f4_mut_add_div", 10, "add_stick add_muscle"},
    {"f4_mut_add_conn", 7.5, "add_connection add_receptor"},
    {"f4_mut_add_neupar", 2.5, "parameter"},
    {"f4_mut_add_rep", 5, "mirror_limb"},
    {"f4_mut_add_simp", 25, "shape shape material branching"},
    {"f4_mut_del", 20, "remove_stick remove_node remove_connection"},
    {"f4_mut_mod", 30, "weight weight branching"},
});

void translate_rates(SimKeys& keys, std::string_view prefix) {
    const auto is_given = [&](const Weight& weight) { return weight.key.starts_with(prefix) && keys.has(weight.key); };
    if (std::ranges::none_of(operator_weights, is_given)) return;
    // f4's additions share a weight between them.
    const double additions = prefix == "f4_" ? keys.number("f4_mut_add").value_or(50) / 100 : 1;
    std::map<std::string_view, double> rates;
    for (const auto& [key, usual, operators] : operator_weights) {
        if (!key.starts_with(prefix)) continue;
        const std::optional<double> given = keys.number(key);
        const double weight = given ? *given * (key.starts_with("f4_mut_add_") ? additions : 1) : usual;
        const std::vector<std::string_view> names = split(operators, ' ');
        for (const std::string_view name : names) rates[name] += weight / static_cast<double>(names.size());
    }
    for (const MutationOperator& mutation : mutation_operators())
        keys.set(prefix, fmt::format("mutation.rates.{}", mutation.name), rates[mutation.name]);
}

void translate_operators(SimKeys& keys) {
    const std::string prefix = fmt::format("{}_", encoding_of(keys.settings.format).name);
    translate_rates(keys, prefix);
    // A file that is about f9 alone often leaves the choice of the format to its user.
    if (const std::optional<double> share = keys.number("f9_mut")) keys.set("f9_mut", "mutation.f9_share", *share);
    if (prefix == "f1_") translate_modifiers(keys, "f1_smModifiers", "f1_mut_exmod");
    if (prefix == "f4_") translate_modifiers(keys, "f4_mut_modifiers", "f4_mut_exmod");

    // The weights of the encodings that do not evolve have nothing to act on, and nor has a weight of 0.
    for (const std::string& key : keys.names("f")) {
        const std::size_t bar = key.find('_');
        const bool is_operator = bar == 2 || key.starts_with("f0s_");
        if (is_operator && (!key.starts_with(prefix) || keys.is_zero(key))) std::ignore = keys.text(key);
    }
}

}  // namespace

void translate_evolution(SimKeys& keys) {
    translate_fitness(keys);
    translate_start(keys);
    translate_selection(keys);
    translate_classes(keys);
    translate_operators(keys);
}

}  // namespace phasmid
