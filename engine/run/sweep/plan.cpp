#include "engine/run/sweep/plan.h"

#include <algorithm>

#include "base/format.h"
#include "base/random.h"
#include "base/text.h"

namespace phasmid {
namespace {

/// A plain name stays as it is. Any other keeps its plain characters, and gains a hash that tells it from its likes.
std::string folder_word(std::string_view name) {
    constexpr std::size_t longest = 48;
    std::string word;
    for (const char c : name.substr(0, longest)) {
        const bool is_plain = is_digit(c) || is_upper(c) || is_lower(c) || c == '-' || (c == '.' && !word.empty());
        if (is_plain || c == '_' || !word.ends_with('_')) word += is_plain ? c : '_';
    }
    if (word == name && !word.empty()) return word;
    Rng hash{0};
    for (const char c : name) hash = hash.fork(static_cast<unsigned char>(c));
    return fmt::format("{}+{:08x}", word, hash.next() >> 32U);
}

}  // namespace

std::string Condition::name() const {
    std::vector<std::string> pieces;
    if (arm != default_arm || grid.empty()) pieces.push_back(arm);
    for (const GridValue& point : grid) pieces.push_back(point.key + "=" + point.value);
    return join(pieces, ", ");
}

std::filesystem::path Condition::folder() const {
    std::vector<GridValue> sorted = grid;
    std::ranges::sort(sorted, {}, &GridValue::key);
    std::filesystem::path path = std::filesystem::path{"runs"} / folder_word(arm);
    for (const GridValue& point : sorted) path /= folder_word(point.key) + "=" + folder_word(point.value);
    return path;
}

std::filesystem::path Condition::folder(std::int64_t seed) const {
    return folder() / fmt::format("seed-{}", seed);
}

std::vector<PlannedRun> runs_of(const SweepPlan& plan, Shard shard) {
    std::vector<PlannedRun> runs;
    int dealt = 0;
    for (const Condition& condition : plan) {
        for (const std::int64_t seed : condition.seeds) {
            if (shard.seed && seed != *shard.seed) continue;
            if (dealt++ % shard.count == shard.number - 1) runs.push_back({&condition, seed});
        }
    }
    return runs;
}

}  // namespace phasmid
