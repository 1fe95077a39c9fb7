#include "engine/ecosystem/conditions.h"

#include <algorithm>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view checkpoint_word = "checkpoint";

}  // namespace

Conditions conditions_at(const EcosystemSetup& rules, double time) {
    const SeasonSettings& seasons = rules.ecosystem.seasons;
    Conditions now{.seasons = seasons.depth, .gravity = rules.simulation.world.gravity};
    std::array<double, dials.size()> turned{};
    for (const auto& [when, dial, value] : rules.ecosystem.changes) {
        const auto row = static_cast<std::size_t>(dial);
        if (dial == Dial::checkpoint || when > time || when < turned[row]) continue;
        turned[row] = when;
        now.*dials[row].value = value;
    }
    now.growth = now.food * (1 - now.seasons * (1 - math::cos(2 * math::pi * time / seasons.year)) / 2);
    return now;
}

Result<WorldChange> parse_change(std::string_view text) {
    const std::string plain = without_typography(text);
    std::vector<std::string_view> words = split(trim(plain), ' ');
    std::erase(words, "");
    const auto refuse = [&](const std::string& cause, std::string hint) {
        return fail(fmt::format("in \"{}\", {}", printable(shortened(text, 60)), cause), std::move(hint));
    };
    const std::optional<double> time = words.empty() ? std::nullopt : parse_real(words[0]);
    const bool is_checkpoint = words.size() == 2 && words[1] == checkpoint_word;
    if (!time || !(*time >= 0 && *time <= 1e9) || (words.size() != 3 && !is_checkpoint))
        return refuse("a time, a dial and its value are needed", "\"120 food 0.5\" halves the food from 120 s on");
    if (is_checkpoint) return WorldChange{*time};

    const auto* const dial = std::ranges::find(dials, words[1], &DialInfo::name);
    if (dial == dials.end()) {
        std::vector<std::string> names;
        names.reserve(dials.size());
        for (const DialInfo& one : dials) names.emplace_back(one.name);
        return refuse("there is no such dial", suggest(words[1], names, "there are " + join(names, ", ")));
    }
    const std::optional<double> value = parse_real(words[2]);
    if (!value || !(*value >= dial->range.low && *value <= dial->range.high))
        return refuse(fmt::format("`{}` must be a number from {} to {}", dial->name, dial->range.low, dial->range.high),
                      "");
    return WorldChange{*time, static_cast<Dial>(dial - dials.begin()), *value};
}

std::vector<DialMark> dial_marks(const EcosystemSetup& rules, double time) {
    std::vector<DialMark> marks;
    for (const auto& [when, dial, value] : rules.ecosystem.changes) {
        if (dial == Dial::checkpoint || when > time) continue;
        marks.push_back({when, fmt::format("{} s: {} {}", when, dials[static_cast<int>(dial)].name, value)});
    }
    return marks;
}

std::string write_change(const WorldChange& change) {
    if (change.dial == Dial::checkpoint) return fmt::format("{} {}", change.time, checkpoint_word);
    return fmt::format("{} {} {}", change.time, dials[static_cast<int>(change.dial)].name, change.value);
}

}  // namespace phasmid
