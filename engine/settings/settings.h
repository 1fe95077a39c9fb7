// Everything that an experiment file can say. A row in rows/ describes each field for users.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/ecosystem/settings.h"
#include "engine/search/search.h"
#include "engine/sim/settings.h"
#include "genotype/genotype.h"
#include "genotype/pool/credit.h"
#include "genotype/variation/settings.h"

namespace phasmid {

/// Settings that differ from the experiment's own: in a further world, `[worlds.NAME]`, or in a stage, `[stages.N]`.
struct Variant {
    std::string name;
    std::map<std::string, std::string> values;  ///< By key, as TOML.

    bool operator==(const Variant&) const = default;
};

/// Where a key was given.
struct Mention {
    std::string place;       ///< "--set", "mine.toml:12". Empty for a file that is Phasmid's own.
    bool is_direct = false;  ///< It is meant for this very job, unlike a key in a file that serves several.
};

/// Why f1 and f4 have the rules that they have.
enum class RulesBasis {
    none,     ///< They are the default, and nothing has spoken of them.
    guessed,  ///< The input is from Framsticks and shows no sign of its age, so they are today's.
    known,
};

/// It counts only in a search that has a contest.
struct CoevolutionSettings {
    int populations = 1;
    int opponents = 4;
    std::vector<std::string> second_start;
};

struct Settings {
    std::int64_t seed = 1;
    Format format = Format::f1;
    std::vector<std::string> start{"X"};
    Credit credit;
    SimulationSettings simulation;
    std::vector<Variant> variants;  ///< In order of name.
    std::vector<Variant> stages;    ///< In order of number.
    std::vector<std::string> maximize{"speed"};
    bool maximize_is_list = false;  ///< Even a list of one formula gives a list of fitnesses.
    std::string fitness_function;
    std::string function_digest;
    SearchSettings search;
    CoevolutionSettings coevolution;
    EcosystemSettings ecosystem;
    VariationSettings variation;

    // These are never stored.
    std::map<std::string, Mention> given;  ///< By key.
    RulesBasis rules_basis = RulesBasis::none;
    bool has_read_sim = false;
};

/// `settings.simulation`, and then each further world.
[[nodiscard]] std::vector<SimulationSettings> worlds_of(const Settings& settings);

}  // namespace phasmid
