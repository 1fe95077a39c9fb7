#include "engine/run/founding.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/creature_source.h"
#include "engine/settings/experiment.h"
#include "genotype/mind/text.h"
#include "genotype/temperament/text.h"
#include "neuro/mind/mind.h"

namespace phasmid {
namespace {

constexpr std::string_view no_layer = "none";

/// Null if the list is empty, so that each start keeps its own.
const std::string* text_for(const std::vector<std::string>& texts, std::size_t index) {
    return texts.empty() ? nullptr : &item_for(texts, index);
}

std::string layer_of(const PoolEntry& entry, std::string_view field) {
    const Field* own = entry.object.find(field);
    return own != nullptr && !trim(own->value).empty() ? own->value : std::string{no_layer};
}

Result<std::string> mind_in_file(const std::string& path) {
    const Result<CreatureSource> source = read_creatures(path);
    if (!source) return pass_on(source);
    std::string mind = layer_of(source->pool.entries.front(), "mind");
    if (mind == no_layer) return fail(fmt::format("{} holds no mind", path));
    return mind;
}

template <class Parse>
Status check_layer(const std::string& text, Parse parse, const std::string& key) {
    if (text == no_layer) return {};
    const auto parsed = parse(text);
    if (parsed) return {};
    return tl::unexpected(locate(parsed.error(), text, {key}));
}

Status check_habitats(const Settings& settings) {
    constexpr int samples = 10'000;
    const Habitats habitats{rules_of(settings)};
    const double spread = settings.simulation.food.spread;
    const auto remedies =
        std::to_array({"make the thickets or the water smaller", "set `thickets.count`", "raise `world.water_level`"});
    for (std::size_t habitat = 0; habitat < habitat_names.size(); ++habitat) {
        bool is_met = std::ranges::count(settings.ecosystem.founder_habitats, habitat_names[habitat]) == 0;
        Rng rng{0};
        for (int i = 0; i < samples && !is_met; ++i)
            is_met = habitats.at({rng.uniform(-spread, spread), rng.uniform(-spread, spread)}) ==
                     static_cast<Habitat>(habitat);
        if (is_met) continue;
        return fail(fmt::format("founders are to start in `{}`, and there is none within `food.spread`",
                                habitat_names[habitat]),
                    remedies.at(habitat));
    }
    return {};
}

Status check_world(const Settings& settings) {
    if (const EcosystemSettings& ecosystem = settings.ecosystem; ecosystem.founders > ecosystem.max_population) {
        return fail(fmt::format("{} founders are more than the `ecosystem.max_population` of {}", ecosystem.founders,
                                ecosystem.max_population),
                    "raise that too, and give them room with `terrain.size` and `food.spread`");
    }
    if (Status status = check_border(settings); !status) return status;
    const EcosystemSettings& own = settings.ecosystem;
    for (const auto& [key, count] : {std::pair{"mind", own.minds.size()},
                                     {"temperament", own.temperaments.size()},
                                     {"founder_shares", own.founder_shares.size()},
                                     {"founder_habitats", own.founder_habitats.size()}}) {
        if (count <= settings.start.size()) continue;
        return fail(fmt::format("`ecosystem.{}` has {} items, for only {}", key, count,
                                counted(std::ssize(settings.start), "start")),
                    "list a start once for each");
    }
    return check_habitats(settings);
}

/// A record holds a world in one piece, and SQLite takes no more than 1 GB.
Status check_size(const EcosystemSettings& ecosystem) {
    constexpr std::size_t most_bytes = 900'000'000;
    constexpr std::size_t usual_body_bytes = 2000;
    constexpr int few = 2000;
    if (ecosystem.founders <= few) return {};
    std::size_t largest = usual_body_bytes;
    for (const std::string& text : std::set(ecosystem.minds.begin(), ecosystem.minds.end())) {
        if (text == no_layer) continue;
        const Mind newborn{std::make_shared<const MindGenome>(parse_mind(text).value()), {}, Rng{0}};
        largest = std::max(largest, usual_body_bytes + newborn.save().size());
    }
    if (largest * ecosystem.founders <= most_bytes) return {};
    return fail(fmt::format("a world of {} creatures with these minds would be too large to save", ecosystem.founders),
                fmt::format("make `ecosystem.founders` at most {}", most_bytes / largest));
}

}  // namespace

Status check_border(const Settings& settings) {
    const Landscape& landscape = settings.simulation.world.landscape;
    const double spread = settings.simulation.food.spread;
    if (landscape.border == Border::none || 2 * spread <= landscape.size) return {};
    return fail(fmt::format("with a `food.spread` of {}, food and founders would be outside the border", spread),
                fmt::format("make it at most {}, which is half of `terrain.size`", landscape.size / 2));
}

Status prepare_world(Settings& settings, std::span<const PoolEntry> starts) {
    if (Status status = check_world(settings); !status) return status;
    std::vector<std::string> minds;
    std::vector<std::string> temperaments;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const std::string* mind = text_for(settings.ecosystem.minds, i);
        const std::string* temperament = text_for(settings.ecosystem.temperaments, i);
        Result<std::string> text = mind != nullptr ? *mind : layer_of(starts[i], "mind");
        if (mind != nullptr && is_mind_file(*mind)) text = mind_in_file(*mind);
        if (!text) return pass_on(text);
        minds.push_back(*text);
        temperaments.push_back(temperament != nullptr ? *temperament : layer_of(starts[i], "temperament"));
        if (Status status = check_layer(minds.back(), parse_mind, "ecosystem.mind"); !status) return status;
        if (Status status = check_layer(temperaments.back(), parse_temperament, "ecosystem.temperament"); !status)
            return status;
    }
    settings.ecosystem.minds = std::move(minds);
    settings.ecosystem.temperaments = std::move(temperaments);
    return check_size(settings.ecosystem);
}

std::vector<PoolEntry> founders_of(const Settings& settings) {
    const bool has_shares = settings.ecosystem.founder_shares.size() > 1;
    std::vector<PoolEntry> entries;
    for (std::size_t i = 0; i < settings.start.size() && (has_shares || std::cmp_less(i, settings.ecosystem.founders));
         ++i) {
        const std::string name = settings.credit.name.empty() ? fmt::format("founder {}", i + 1) : settings.credit.name;
        set_author(entries.emplace_back(make_entry(name, settings.start[i])), settings.credit.author);
        FileObject& object = entries.back().object;
        const auto add = [&](std::string_view field, const std::string* text) {
            if (text != nullptr && *text != no_layer) object.set(field, *text);
        };
        add("temperament", text_for(settings.ecosystem.temperaments, i));
        add("mind", text_for(settings.ecosystem.minds, i));
    }
    return entries;
}

Result<LivingWorld> found_world(const Settings& settings) {
    std::vector<Genes> founders;
    for (const PoolEntry& entry : founders_of(settings)) {
        const Result<Genes> genes = read_genes(entry, settings.variation.f1_rules);
        if (!genes) return pass_on(genes);
        founders.push_back(*genes);
    }
    return LivingWorld{settings, found_ecosystem(rules_of(settings), founders)};
}

}  // namespace phasmid
