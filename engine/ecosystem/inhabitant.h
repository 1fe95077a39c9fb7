// A creature in an ecosystem.
#pragma once

#include <array>

#include "engine/ecosystem/build.h"
#include "engine/ecosystem/species.h"
#include "engine/sim/arena.h"

namespace phasmid {

enum class Death { starved, poisoned, killed, aged, unstable };

inline constexpr auto death_names =
    std::to_array<std::string_view>({"starved", "poisoned", "killed", "aged", "unstable"});

[[nodiscard]] constexpr std::string_view name_of(Sex sex) {
    return sex == Sex::female ? "female" : "male";
}

/// Times are in s since the world began.
struct Life {
    static constexpr double never = -1e9;

    ThingId id = 0;
    std::array<ThingId, 2> parents{};  ///< The one that bore it, and the mate. 0 for none.
    std::int64_t generation = 0;
    SpeciesId species = 0;
    Sex sex = Sex::female;
    double born = 0;
    std::int64_t children = 0;
    double bred = never;  ///< These three are when it last did.
    double attacked = never;
    double suffered = never;
    ThingId carried = 0;
    ThingId suitor = 0;  ///< Whom it last courted, or was courted by.
    bool is_at_wall = false;
    double first_age = 0;  ///< How old it was at `born`. Only a founder is older than 0.
    Diet diet;

    [[nodiscard]] double age_at(double time) const { return time - born + first_age; }
};

struct Inhabitant {
    Life life;
    Genes genes;
    Genes control;  ///< Those of the control that it holds a place for. Null in a world that has none.
    Build build;
    Creature* creature = nullptr;  ///< The arena's.
    std::optional<Death> death;    ///< Set once its energy is gone, and until the end of that tick.
    ThingId killer = 0;

    // As of the start of the tick. Its creature has the two lists `nearby`, at their nearest copies.
    Habitat habitat = Habitat::plain;
    std::vector<FoodBall> food_near;
    std::vector<FoodBall> others_near;
};

/// A life that has ended.
struct Obituary {
    Life life;
    Genes genes;
    double died = 0;
    Death cause = Death::starved;
    double eaten = 0;
};

/// What `other` is to `self`.
[[nodiscard]] Relation relation_of(const Life& other, const Life& self);
/// Likewise: kin, or a stranger.
[[nodiscard]] Category category_of(const Life& other, const Inhabitant& self);

/// The mean of its sticks' gene.
[[nodiscard]] double stamina_of(const Model& model);

/// Its creature's times its fangs, halved for a moment after it has been hurt.
[[nodiscard]] double strength_of(const Inhabitant& inhabitant, double time);

/// The energy that went into its body.
[[nodiscard]] double flesh_of(const Model& model, const EcosystemSetup& rules);

/// What its corpse would hold.
[[nodiscard]] double worth_of(const Inhabitant& inhabitant, const EcosystemSetup& rules);

[[nodiscard]] Psyche newborn_psyche(const Life& life, const Model& model, const EcosystemSetup& rules,
                                    const Mind* twin = nullptr);

/// Puts its creature in the arena.
[[nodiscard]] Inhabitant make_inhabitant(Arena& arena, const Life& life, const Genes& genes, Body& body,
                                         const EcosystemSetup& rules, Psyche psyche);

}  // namespace phasmid
