// A lobed mind: it attends to one thing, decides on one action, and learns from the changes in its drives. It moves no
// muscle. `names.h` says what its numbers stand for.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "base/random.h"
#include "neuro/outlook.h"

namespace phasmid {

struct MindGenome;
namespace mind {
struct State;
}

/// The hand pats, slaps and shoves; a creature strikes, courts and is heard.
enum class Event { patted, slapped, struck, courted, bumped, fed, poisoned, drugged, heard, shoved_left, shoved_right };

struct MindOptions {
    Sex sex = Sex::female;
    bool learns = true;  ///< If not, it has its instincts, but no reward or punishment reaches its decisions.
};

/// It lasts until the mind is next changed.
struct LobeView {
    std::string name;
    int x = 0;  ///< On a map of 64 by 64 cells.
    int y = 0;
    int width = 0;
    int height = 0;
    std::span<const std::uint8_t> states;  ///< Row by row.
    std::span<const std::uint8_t> outputs;
};

struct Attention {
    int cell = -1;                     ///< Of the attention lobe; -1 if it attends to nothing.
    std::optional<Category> category;  ///< A vision may have none.
    ThingId thing = 0;
    bool is_imagined = false;
};

/// A word that it was taught.
struct OwnWord {
    std::string word;
    std::string meaning;  ///< The name of an action or of a category.
    bool operator==(const OwnWord&) const = default;
};

class Mind {
public:
    /// The same in all but its randomness from now on.
    [[nodiscard]] Mind twin(Rng rng) const;

    /// A newborn, which has dreamt its first instincts.
    Mind(std::shared_ptr<const MindGenome> genome, MindOptions options, Rng rng);
    /// Takes what a mind with the same genome and options saved.
    [[nodiscard]] static Result<Mind> from_saved(std::shared_ptr<const MindGenome> genome, MindOptions options,
                                                 std::string_view bytes);
    Mind(const Mind& other);
    Mind(Mind&& other) noexcept;
    Mind& operator=(Mind other) noexcept;
    ~Mind();

    /// Once every `tick_seconds`. It allocates nothing.
    void tick(const Outlook& outlook);
    /// For the next tick. An `amount` of 1 is an ordinary meal, blow or dose. Events of one kind add up.
    void feel(Event event, ThingId source, Category category, double amount = 1);
    /// The world has carried out `intent().act`, or could not. The intent is empty until the mind has moved on.
    void finish(bool succeeded);

    [[nodiscard]] const Intent& intent() const;
    /// A unit vector, or 0. It is random for what is imagined.
    [[nodiscard]] Vec2 attended_direction() const;
    [[nodiscard]] int action() const;
    /// From 0 to 255. These two, and `inject` and `fire`, take any number, and pass over one that names nothing.
    [[nodiscard]] int chemical(int number) const;
    [[nodiscard]] LobeView lobe(int number) const;
    [[nodiscard]] int lobe_count() const;
    [[nodiscard]] Attention attention() const;
    [[nodiscard]] bool is_asleep() const;
    [[nodiscard]] int life_stage() const;
    [[nodiscard]] std::span<const OwnWord> vocabulary() const;

    /// A negative amount takes some away.
    void inject(int chemical, int amount);
    void point_at(ThingId thing, Category category);
    /// A verb, a noun, or one of each: the names of actions and categories, or words that it was taught.
    [[nodiscard]] Status hear(std::string_view words);
    /// Gives it its own word for an action or a category, in place of any that it had.
    [[nodiscard]] Status teach(std::string_view word, std::string_view meaning);
    void fire(int lobe, int cell);

    /// All that changes in a life, in the same bytes on any machine.
    [[nodiscard]] std::string save() const;

private:
    explicit Mind(std::unique_ptr<mind::State> state);

    std::unique_ptr<mind::State> state_;
};

}  // namespace phasmid
