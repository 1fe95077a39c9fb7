// What a report keeps of one run. Its size does not grow with the number of creatures.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/store/folder.h"

namespace phasmid {

/// How many of the latest children a sample of diversity and size is taken from.
inline constexpr std::int64_t census_size = 100;

struct Sample {
    std::int64_t evaluations = 0;
    double value = 0;
};

/// Taken at even shares of the budget, as far as the run has come. So runs with one budget have the same moments.
using Curve = std::vector<Sample>;

struct OperatorTally {
    std::int64_t children = 0;
    std::int64_t improved = 0;  ///< Fitter than each of their parents.
    std::int64_t champions = 0;

    void operator+=(const OperatorTally& more) {
        children += more.children;
        improved += more.improved;
        champions += more.champions;
    }
};

struct History {
    Epoch epoch;  ///< The last. Only its scores are kept here.
    Curve best;   ///< Minus infinity while no creature has a fitness.
    Curve test;   ///< Of each round's best in the next; empty if layouts are not renewed.
    bool has_stages = false;
    Curve diversity;
    Curve parts;
    Curve neurons;
    std::map<std::string, OperatorTally> operators;  ///< A child counts once for each kind that had a hand in it.
    std::optional<ScoredChild> champion;
};

[[nodiscard]] Result<History> read_history(RunFolder& run);

/// From 0 for the same text to 1 for nothing in common: the Jaccard distance of their sets of 4-letter pieces.
[[nodiscard]] double genotype_distance(std::string_view a, std::string_view b);

struct Ancestor {
    std::int64_t id = 0;
    std::int64_t generation = 0;
    std::optional<double> fitness;
    std::string operators;
};

/// Those of earlier epochs have no fitness. Through first parents, oldest first, and ending with the creature itself.
[[nodiscard]] Result<std::vector<Ancestor>> read_ancestry(Record& record, std::int64_t id);

}  // namespace phasmid
