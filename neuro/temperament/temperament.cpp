#include "neuro/temperament/temperament.h"

#include <algorithm>
#include <tuple>

#include "base/math.h"
#include "neuro/temperament/heading.h"

namespace phasmid {
namespace {

constexpr double least_stimulus = 0.05;  ///< Anything weaker moves it nowhere.
constexpr double dull_stimulus = 0.15;   ///< While all else is weaker, tedium rises.
constexpr double tedium_rise = 0.1;      ///< Per second.
constexpr double tedium_fall = 0.5;      ///< Per second.
constexpr double wander_seconds = 5;     ///< The mean time for which a direction is kept.
constexpr double winner_bonus = 1.2;     ///< Keeps it from dithering between two pulls.
constexpr double leash = 4;              ///< How far a follower or a guard may roam, in m.
constexpr double awe_per_slap = 0.25;
constexpr double awe_half_life = 60;   ///< Seconds.
constexpr double memory_seconds = 30;  ///< The time constant with which an absent master's hold fades.

/// The target or the master, if the command is about one and the senses reach it.
const Percept* find_quarry(const Command& command, const Outlook& outlook) {
    const auto found = std::ranges::find_if(outlook.things, [&](const Percept& thing) {
        return command.kind == Command::Kind::attack
                   ? thing.id == command.target
                   : command.kind == Command::Kind::follow && thing.category == Category::hand;
    });
    return found == outlook.things.end() ? nullptr : &*found;
}

void note_feeling(Feelings& feelings, const Pull& pull) {
    const auto raise = [&](double& level) { level = std::max(level, std::min(pull.size, 1.0)); };
    if (pull.motive == Motive::aggression) raise(feelings.aggression);
    if (pull.motive == Motive::desire) raise(feelings.desire);
    if (pull.motive == Motive::boredom) raise(feelings.boredom);
    if (pull.motive == Motive::loyalty) raise(feelings.loyalty);
}

}  // namespace

Temperament::Temperament(TemperamentGenes genes, Rng rng) : genes_(std::move(genes)), state_{.stream = rng.state()} {}

void Temperament::tick(const Outlook& outlook) {
    viewpoint_ = outlook.position;
    appraisal_.appraise(genes_, outlook);
    watch_master(outlook);
    draw_wander(outlook);
    const Duty duty = find_duty(outlook);
    decide(choose_pull(duty), duty, outlook);

    state_.unwatched += tick_seconds;
    if (state_.awe > 0) state_.awe *= math::pow(0.5, tick_seconds / awe_half_life);
}

void Temperament::command(std::optional<Command> order) {
    if (order == state_.command) return;
    state_.command = order;
    state_.goal = order ? std::optional{order->place} : std::nullopt;
    state_.unwatched = 0;
    state_.disobeys = false;
}

void Temperament::slapped() {
    state_.awe = std::min(1.0, state_.awe + awe_per_slap);
}

void Temperament::restore(const TemperamentState& state) {
    state_ = state;
    appraisal_ = {};
}

void Temperament::watch_master(const Outlook& outlook) {
    if (!state_.command) return;
    for (const Percept& thing : outlook.things) {
        if (thing.category == Category::hand && thing.distance < genes_.radius) state_.unwatched = 0;
    }
    if (state_.command->kind != Command::Kind::attack && state_.command->kind != Command::Kind::follow) return;
    if (const Percept* quarry = find_quarry(*state_.command, outlook)) {
        state_.goal = outlook.position + quarry->offset;
    } else if (state_.goal && glm::distance(*state_.goal, outlook.position) < outlook.body_length) {
        state_.goal.reset();
    }
}

Temperament::Duty Temperament::find_duty(const Outlook& outlook) const {
    if (!state_.command || !state_.goal) return {};
    const Command& order = *state_.command;
    const double hold = 0.25 + 0.75 * math::exp(-state_.unwatched / memory_seconds);
    const double force = genes_.loyalty * (1 + state_.awe) * hold * (1 + 0.5 * appraisal_.peers());
    Pull pull{Motive::loyalty, force, *state_.goal - outlook.position, 0, Act::stay};
    if (order.kind == Command::Kind::attack) {
        pull.target = order.target;
        pull.act = Act::strike;
    } else if (order.kind != Command::Kind::go) {
        pull.size *= std::min(1.0, glm::dot(pull.goal, pull.goal) / (leash * leash));
    }
    return {pull, force};
}

void Temperament::draw_wander(const Outlook& outlook) {
    Rng rng = Rng::from_state(state_.stream);
    const bool has_met_wall = glm::dot(along_walls(state_.wander, outlook), state_.wander) < 0.999;
    if (rng.chance(tick_seconds / wander_seconds) || has_met_wall) {
        const double angle = rng.uniform(-math::pi, math::pi);
        state_.wander = {math::cos(angle), math::sin(angle)};
    }
    state_.stream = rng.state();
}

Pull Temperament::choose_pull(const Duty& duty) {
    const auto rank = [&](const Pull& pull) {
        const bool won = pull.motive == state_.winner && pull.target == state_.winner_target;
        return std::tuple{-pull.size * (won ? winner_bonus : 1), glm::dot(pull.goal, pull.goal), pull.target};
    };
    state_.feelings = {.fear = std::min(appraisal_.fear(), 1.0)};
    Pull best;
    double excitement = appraisal_.fear();
    const auto consider = [&](const Pull& pull) {
        note_feeling(state_.feelings, pull);
        if (pull.motive != Motive::boredom) excitement = std::max(excitement, pull.size);
        if (rank(pull) < rank(best)) best = pull;
    };

    const bool guards = state_.command && state_.command->kind == Command::Kind::guard;
    for (const Pull& pull : appraisal_.pulls()) {
        if (!guards || pull.size > duty.force || glm::distance(pull.goal, duty.pull.goal) <= leash) consider(pull);
    }
    consider(duty.pull);
    // A wanderer has no goal, so its pull is to the edge of what it notices.
    consider({Motive::boredom, genes_.boredom * state_.tedium, state_.wander * genes_.radius});

    state_.winner = best.motive;
    state_.winner_target = best.target;
    const double change = excitement < dull_stimulus ? tedium_rise : -tedium_fall;
    state_.tedium = std::clamp(state_.tedium + change * tick_seconds, 0.0, 1.0);
    return best;
}

void Temperament::decide(const Pull& pull, const Duty& duty, const Outlook& outlook) {
    const double fear = appraisal_.fear();
    const bool has_duty = duty.pull.motive == Motive::loyalty;
    const auto pursue = [&](const Pull& chosen, Vec2 heading, double urgency) {
        state_.dominant = chosen.motive;
        state_.intent = {along_walls(heading, outlook), std::min(urgency, 1.0), 0, chosen.act, chosen.target};
        if (chosen.act != Act::none) state_.intent.near = appraisal_.near(glm::length(chosen.goal));
    };

    if (has_duty && state_.command->is_compelled) {
        pursue(duty.pull, direction_to(duty.pull.goal), 1);
    } else if (fear > genes_.panic) {
        pursue({Motive::panic}, blend_heading(pull, areas(), true), 1);
    } else if (std::max(fear, pull.size) < least_stimulus) {
        pursue({}, Vec2{0}, 0);
    } else {
        pursue(fear > pull.size ? Pull{Motive::fear} : pull, blend_heading(pull, areas(), false),
               std::max(fear, pull.size));
    }

    const bool obeys = state_.dominant == Motive::loyalty;
    state_.disobeys = has_duty && !obeys && duty.pull.size >= duty.force;
    // Having come to where it was told to be, it stops, and does not circle the spot.
    if (obeys && duty.pull.act == Act::stay && glm::length(duty.pull.goal) < outlook.body_length) {
        state_.intent.heading = Vec2{0};
        state_.intent.urgency = 0;
    }
}

}  // namespace phasmid
