#include "engine/run/tournament.h"

#include "base/format.h"
#include "base/json.h"
#include "base/text.h"
#include "engine/settings/finding.h"
#include "engine/settings/opponents.h"
#include "engine/settings/unread.h"

namespace phasmid {
namespace {

Result<Model> grow_player(const Input& input) {
    Result<Model> model = input.grow();
    if (model && model->parts.empty())
        return fail(fmt::format("\"{}\" has no body, and so cannot play", printable(input.name)));
    return model;
}

}  // namespace

Result<Settings> contest_for(std::span<const Input> inputs, const SettingLayers& layers,
                             std::vector<Diagnostic>& notes) {
    const auto host =
        std::ranges::find_if(inputs, [](const Input& input) { return input.settings->simulation.contest.is_on(); });
    const bool has_own = host != inputs.end();
    SettingLayers rules = layers;
    if (!has_own && layers.experiments.empty()) {
        rules.experiments = {std::string{shipped_prefix} + "sumo.toml"};
        notes.push_back(
            {.message = "none of them has a contest of its own, so the rules are those of Phasmid's sumo.toml",
             .is_note = true});
    }
    Result<Settings> settings = rules.experiments.empty() ? *host->settings : rules.applied_to({});
    if (settings && has_own && !settings->simulation.contest.is_on()) settings = *host->settings;
    if (!settings) return settings;
    ContestSettings& contest = settings->simulation.contest;
    if (!contest.is_on())
        return fail("the experiment has no contest", "set `contest.game`, or give --experiment sumo.toml");
    for (const std::string key : {"contest.opponents", "contest.side", "contest.creatures"}) {
        if (const auto given = settings->given.find(key); given != settings->given.end() && given->second.is_direct)
            return fail(fmt::format("`{}` has no effect here", key),
                        "in a match all play each other, two at a time and on both sides");
    }
    contest.opponents.clear();
    contest.side = ContestSettings::Side::both;
    contest.creatures = 2;
    return check_given(*settings, Job::score, notes).map([&] { return std::move(*settings); });
}

Result<std::vector<Model>> grow_players(std::span<const Input> inputs) {
    if (inputs.size() < 2)
        return fail(fmt::format("a match needs at least two creatures, and has {}", inputs.size()),
                    "give a pool, a run, or several inputs");
    if (inputs.size() > most_players)
        return fail(fmt::format("a match takes at most {} creatures, and has {}", most_players, inputs.size()));
    std::vector<Model> models;
    for (const Input& input : inputs) {
        Result<Model> model = grow_player(input);
        if (!model) return pass_on(model);
        models.push_back(std::move(*model));
    }
    return models;
}

BoutCount total_of(std::span<const BoutCount> row) {
    BoutCount total;
    for (const BoutCount& count : row) total += count;
    return total;
}

std::string standing_json(const Input& input, std::span<const BoutCount> row) {
    const BoutCount total = total_of(row);
    JsonObject line;
    line.set("name", input.name);
    line.set("wins", total.wins);
    line.set("draws", total.draws);
    line.set("losses", total.losses);
    line.set("spoilt", total.spoilt);
    for (const auto& [key, field] :
         {std::pair{"wins_against", &BoutCount::wins}, {"losses_against", &BoutCount::losses}}) {
        std::vector<std::int64_t> each(row.size());
        std::ranges::transform(row, each.begin(), field);
        line.set(key, each);
    }
    return line.write();
}

Result<std::string> opponents_assignment(std::span<const Input> opponents, std::vector<Diagnostic>& notes) {
    Texts genotypes;
    for (const Input& input : opponents) {
        const Result<Model> model = grow_player(input);
        if (!model) return pass_on(model);
        if (model->mind || model->temperament)
            add_warning(notes, {.message = "an opponent is its genotype alone, with no mind or temperament",
                                .hint = "`phasmid match` keeps those"});
        genotypes.push_back(as_opponent(std::string{input.entry.genotype()}, input.settings->variation.f1_rules));
    }
    return "contest.opponents=" + format_value(genotypes);
}

}  // namespace phasmid
