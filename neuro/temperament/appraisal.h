// The first half of a temperament's tick: what it makes of the things around it. docs/temperament.md has the formulas.
#pragma once

#include <vector>

#include "neuro/temperament/genes.h"

namespace phasmid {

/// What can be uppermost in a temperament.
enum class Motive : std::uint8_t { none, fear, panic, aggression, desire, boredom, loyalty, specific };

inline constexpr auto motive_names = std::to_array<std::string_view>(
    {"none", "fear", "panic", "aggression", "desire", "boredom", "loyalty", "specific"});

/// The ground along the line from the creature to a thing.
struct GroundArea {
    enum class Kind : std::uint8_t { safe, good, bad };

    Kind kind = Kind::safe;
    Vec2 end{0};       ///< From the creature.
    double value = 0;  ///< Negative if it is bad.
};

/// A reason to go somewhere.
struct Pull {
    Motive motive = Motive::none;
    double size = 0;
    Vec2 goal{0};  ///< From the creature.
    ThingId target = 0;
    Act act = Act::none;
};

/// Of kin, and of strangers, only the nearest this many count, so that a tick stays cheap in any crowd.
inline constexpr std::size_t most_noticed = 24;

/// It keeps its memory from one tick to the next.
class Appraisal {
public:
    void appraise(const TemperamentGenes& genes, const Outlook& outlook);

    /// The sum of the areas, each fading to 0 at a quarter of the radius from its line. `offset` is from the creature.
    [[nodiscard]] double ground(Vec2 offset) const;
    /// 1 at no distance, and 0 from the radius on.
    [[nodiscard]] double near(double distance) const { return distance < radius_ ? 1 - distance / radius_ : 0; }

    [[nodiscard]] std::span<const GroundArea> areas() const { return areas_; }
    [[nodiscard]] std::span<const Pull> pulls() const { return pulls_; }
    /// The sum of all that is bad.
    [[nodiscard]] double fear() const { return fear_; }
    /// The mean obedience of the kin around, from -1 to 1.
    [[nodiscard]] double peers() const { return peers_; }

private:
    /// For each category, its nearest thing within the radius, or null.
    using Nearest = std::array<const Percept*, category_names.size()>;

    Nearest sort_out(std::span<const Percept> things);
    void weigh_strangers(const TemperamentGenes& genes, const Outlook& outlook);
    void follow_behaviours(const TemperamentGenes& genes, const Nearest& nearest);
    void weigh_food(const TemperamentGenes& genes, const Outlook& outlook);
    void add_bad(Vec2 end, double badness);

    double radius_ = 1;
    double fear_ = 0;
    double peers_ = 0;
    std::vector<GroundArea> areas_;
    std::vector<Pull> pulls_;
    std::vector<Percept> kin_;
    std::vector<Percept> strangers_;
};

}  // namespace phasmid
