// What a creature wants: its mind and its temperament, either of which it may lack.
#pragma once

#include <memory>

#include "base/diagnostic.h"
#include "base/random.h"
#include "neuro/outlook.h"

namespace phasmid {

class Mind;
class Temperament;
struct Model;
struct TemperamentState;

class Psyche {
public:
    /// A newborn's.
    /// With a `twin`, a newborn mind of the same genes and sex, it takes over what that has dreamt.
    Psyche(const Model& model, Sex sex, bool learns, Rng rng, const Mind* twin = nullptr);
    /// One that goes on from what its layers saved.
    [[nodiscard]] static Result<Psyche> restored(const Model& model, Sex sex, bool learns, std::string_view mind,
                                                 const TemperamentState& temperament);
    Psyche(Psyche&&) noexcept;
    Psyche& operator=(Psyche&&) noexcept;
    ~Psyche();

    /// With neither layer a creature wants nothing, and eats whatever it touches.
    [[nodiscard]] bool is_empty() const { return !mind_ && !temperament_; }

    void tick(const Outlook& outlook);
    /// For a drill: both layers' intents are this one.
    void dictate(const Intent& intent) { minds_ = tempers_ = intent; }

    [[nodiscard]] const Intent& minds_intent() const { return minds_; }
    [[nodiscard]] const Intent& tempers_intent() const { return tempers_; }
    /// The more urgent of the two.
    [[nodiscard]] const Intent& will() const { return minds_.urgency > tempers_.urgency ? minds_ : tempers_; }
    /// Either layer's choice is enough.
    [[nodiscard]] bool wants(Act act, ThingId target) const;

    // Null if it has none.
    [[nodiscard]] const Mind* mind() const { return mind_.get(); }
    [[nodiscard]] Mind* mind() { return mind_.get(); }
    [[nodiscard]] const Temperament* temperament() const { return temperament_.get(); }
    [[nodiscard]] Temperament* temperament() { return temperament_.get(); }

private:
    Psyche();

    Intent minds_;
    Intent tempers_;
    std::unique_ptr<Mind> mind_;
    std::unique_ptr<Temperament> temperament_;
};

}  // namespace phasmid
