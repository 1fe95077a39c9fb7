// How to search. The setting table describes each field for users.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace phasmid {

/// The four lists have an item for each axis.
struct MapSettings {
    std::vector<std::string> axes{"parts", "airborne"};
    std::vector<double> low{1.5, 0};
    std::vector<double> high{20.5, 1};
    std::vector<std::int64_t> cells{19, 10};
};

struct NoveltySettings {
    std::vector<std::string> traits{"length", "height", "span", "airborne", "contact"};
    int neighbours = 15;
    int archive = 200;
};

struct SearchSettings {
    enum class Layouts { automatic, fresh, fixed };
    enum class Selection { tournament, roulette };
    enum class Removal { random, roulette, worst };

    std::string algorithm = "adaptive";  ///< A name in `algorithm_table()`.
    int population = 50;
    int batch = 128;
    std::int64_t evaluations = 50000;
    int tournament = 3;
    int elites = 2;
    double crossover = 0;
    double extra_mutations = 0.7;
    Selection selection = Selection::tournament;
    Removal removal = Removal::random;
    double copies = 0;
    std::optional<double> cut_margin = 1;
    double tuning = 0.5;
    Layouts layouts = Layouts::automatic;
    int round = 96;
    bool uses_stages = true;
    std::optional<double> until_fitness;
    MapSettings map;
    NoveltySettings novelty;
};

}  // namespace phasmid
