// What each species eats, and where it lives.
#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "engine/report/ecosystem/sections.h"

namespace phasmid {
namespace {

constexpr ByHabitat<unsigned> habitat_colours{0xE3D7A3, 0x7FA66A, 0x8EC3E6};
constexpr unsigned plants_colour = 0xDDE8CC;
constexpr unsigned sunlight_colour = 0xFBF0B8;

struct Slice {
    std::string name;
    double amount = 0;
    unsigned colour = 0;
    std::string note;
};

/// A bar for each species, cut into its shares.
Plot share_bars(PlotFrame frame, SpeciesTree tree, const auto& slices_of) {
    frame.x.scale = {0, 100};
    for (const SpeciesBranch& branch : tree) frame.rows.push_back(fmt::format("Species {}", branch.id));
    Plot plot{frame};
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const std::vector<Slice> slices = slices_of(tree[i].id);
        const auto row = static_cast<double>(i);
        double total = 0;
        for (const Slice& slice : slices) total += slice.amount;
        double from = 0;
        for (const Slice& slice : slices) {
            if (slice.amount <= 0) continue;
            const double share = 100 * slice.amount / total;
            plot.box({from, row - 0.38}, {from + share, row + 0.38}, {slice.colour},
                     fmt::format("{}: {:.1f}%{}", slice.name, share, slice.note));
            from += share;
        }
        plot.dot({0, row}, {species_colour(tree[i].id), 6}, frame.rows[i]);
    }
    return plot;
}

}  // namespace

Markup draw_diets(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits) {
    const SpeciesList& all = ecosystem.state.species;
    Exhibit exhibit{"diets",
                    "Who eats whom",
                    "The flesh of a species has its colour, which is that of its dot. Carrion counts too.",
                    {{"species", "food", "energy", "kills"}}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::string id = std::to_string(i + 1);
        exhibit.data.push_back({id, "plants", number_cell(all[i].diet.plants), ""});
        exhibit.data.push_back({id, "sunlight", number_cell(all[i].diet.sunlight), ""});
        for (const auto& [species, energy, kills] : all[i].quarries)
            exhibit.data.push_back({id, std::to_string(species), number_cell(energy), std::to_string(kills)});
    }
    const PlotFrame frame{.width = wide_plot,
                          .x = {"Share of its energy (%)"},
                          .legend = {{"plants", plants_colour}, {"sunlight", sunlight_colour}}};
    return exhibits.chart(exhibit, share_bars(frame, tree, [&](SpeciesId id) {
                              const Species& eater = all[id - 1];
                              std::vector<Slice> slices{{"plants", eater.diet.plants, plants_colour},
                                                        {"sunlight", eater.diet.sunlight, sunlight_colour}};
                              for (const auto& [species, energy, kills] : eater.quarries)
                                  slices.push_back({fmt::format("species {}", species), energy, species_colour(species),
                                                    fmt::format(", {} killed", kills)});
                              return slices;
                          }));
}

Markup draw_habitats(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits) {
    const SpeciesList& all = ecosystem.state.species;
    Exhibit exhibit{"habitats", "Where each species has lived", "", {{"species", "habitat", "seconds"}}};
    PlotFrame frame{.x = {"Share of its members' time (%)"}};
    for (std::size_t habitat = 0; habitat < habitat_names.size(); ++habitat) {
        frame.legend.push_back({std::string{habitat_names[habitat]}, habitat_colours[habitat]});
        for (std::size_t i = 0; i < all.size(); ++i)
            exhibit.data.push_back(
                {std::to_string(i + 1), frame.legend.back().name, number_cell(all[i].dwelt[habitat])});
    }
    return exhibits.chart(exhibit, share_bars(frame, tree, [&](SpeciesId id) {
                              std::vector<Slice> slices;
                              slices.reserve(frame.legend.size());
                              for (const auto& [name, colour] : frame.legend)
                                  slices.push_back({name, all[id - 1].dwelt[slices.size()], colour});
                              return slices;
                          }));
}

Markup draw_map(const Ecosystem& ecosystem, Exhibits& exhibits) {
    constexpr int cells = 100;
    const SimulationSettings& settings = ecosystem.rules.simulation;
    const Landscape& landscape = settings.world.landscape;
    const double half = std::max(1.0, landscape.border != Border::none ? landscape.size / 2 : settings.food.spread);
    const double side = 2 * half / cells;
    Plot plot{{.x = {"x (m)", {-half, half}, true}, .y = {"y (m)", {-half, half}, true}, .is_square = true}};
    plot.box({-half, -half}, {half, half}, {habitat_colours.front()}, "plain");
    for (int row = 0; row < cells; ++row) {
        const double y = side * row - half;
        const auto habitat_at = [&](int column) {
            return ecosystem.habitats.at({side * (column + 0.5) - half, y + side / 2});
        };
        for (int first = 0, end = 0; first < cells; first = end) {
            const auto habitat = static_cast<int>(habitat_at(first));
            while (end < cells && habitat_at(end) == habitat_at(first)) ++end;
            if (habitat == 0) continue;
            plot.box({side * first - half, y}, {side * end - half, std::min(half, y + 1.2 * side)},
                     {habitat_colours[habitat]}, std::string{habitat_names[habitat]});
        }
    }
    Exhibit exhibit{"map", "Where the living are", "", {{"creature", "species", "x", "y"}}};
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Vec3 at = inhabitant.creature->body().centre_of_mass();
        const Life& life = inhabitant.life;
        exhibit.data.push_back(
            {std::to_string(life.id), std::to_string(life.species), finite_cell(at.x), finite_cell(at.y)});
        if (std::max(std::abs(at.x), std::abs(at.y)) <= half)
            plot.dot({at.x, at.y}, {species_colour(life.species), 3}, fmt::format("Species {}", life.species));
    }
    return exhibits.chart(exhibit, plot);
}

}  // namespace phasmid
