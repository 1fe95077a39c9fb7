#include "neuro/mind/mind.h"

#include "neuro/mind/state.h"

namespace phasmid::mind {
namespace {

/// The share of the longest life at which each stage after the first begins.
constexpr std::array<double, life_stages - 1> stage_ages{0.05, 0.1, 0.2, 0.3, 0.7, 0.9};

// Levels of sleepiness: to sleep if it rests, to sleep whatever it is doing, and to wake.
constexpr int drowsy = 128;
constexpr int overtired = 230;
constexpr int rested = 32;
constexpr double too_hungry_to_sleep = 0.6;
// In ticks. Whatever its chemistry, it sleeps for at most a fifth of its life.
constexpr int longest_sleep = 40;
constexpr int shortest_day = 160;
constexpr int ticks_between_snores = 4;
constexpr double most_felt = 100;

void set_asleep(State& state, bool is_asleep) {
    if (state.is_asleep == is_asleep) return;
    state.is_asleep = is_asleep;
    state.ticks_since_change = 0;
    if (is_asleep) drop_attention(state);
}

void sleep_or_wake(State& state, const Outlook& outlook) {
    state.ticks_since_change = std::min(state.ticks_since_change + 1, shortest_day);
    const int sleepiness = state.tissue.body.drives[drive::sleepiness];
    const bool is_disturbed =
        outlook.hunger > too_hungry_to_sleep || outlook.is_falling ||
        std::ranges::any_of(std::array{Event::slapped, Event::struck, Event::shoved_left, Event::shoved_right},
                            [&](Event event) { return state.has_felt(event); });
    if (state.is_asleep) {
        const bool is_done = sleepiness < rested && !state.tissue.has_dream();
        set_asleep(state, !is_disturbed && !is_done && state.ticks_since_change < longest_sleep);
    } else if (!is_disturbed && state.ticks_since_change >= shortest_day && !is_pursuing(state.doing)) {
        set_asleep(state, sleepiness >= (state.doing.action == action::rest ? drowsy : overtired));
    }
}

void think(State& state, unsigned possible) {
    Tissue& tissue = state.tissue;
    if (!state.learns) std::fill_n(state.lobe(lobe::decision).registers.begin(), 2, 0);
    update_lobes(tissue.lobes, tissue.tick, possible, tissue.rng);
    run_chemistry(tissue);
    ++tissue.tick;
}

void tick_asleep(State& state, View& view) {
    if (state.tissue.has_dream()) dream(state.tissue);
    if (state.ticks_since_change % ticks_between_snores == 0) stimulate(state, view, stimulus::sleeping);
    apply_events(state, view);
    sense_body(state, view);
    think(state, 0);
    state.intent = {.act = Act::rest};
}

void tick_awake(State& state, View& view) {
    choose_representatives(state, view);
    conclude(state, view);
    apply_events(state, view);
    sense_body(state, view);
    sense_surroundings(state, view);
    const bool lingers = state.doing.lingering > 0;
    if (lingers) {
        if (state.focus.cell >= 0) add_to(state.lobe(lobe::source).states[state.focus.cell], 80);
    } else {
        notice(state, view);
    }
    urge(state, view);
    const unsigned possible = possible_actions(state, view);
    think(state, possible);
    if (!lingers && !follow_attention(state, view)) follow_decision(state, view, possible);
    state.intent = intend(state, view);
}

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

Mind::Mind(std::shared_ptr<const MindGenome> genome, MindOptions options, Rng rng)
    : Mind(std::make_unique<mind::State>(mind::State{{std::move(genome), options.sex, rng}, options.learns})) {
    mind::Tissue& tissue = state_->tissue;
    wire_lobes(tissue.lobes, tissue.rng);
    grow_to(tissue, 0);
    while (tissue.has_dream()) dream(tissue);
}

Mind::Mind(std::unique_ptr<mind::State> state) : state_(std::move(state)) {}

Mind::Mind(const Mind& other) : Mind(std::make_unique<mind::State>(*other.state_)) {
    for (mind::Lobe& lobe : state_->tissue.lobes) lobe.active.reserve(lobe.size());
}

Mind::Mind(Mind&& other) noexcept = default;
Mind::~Mind() = default;

Mind& Mind::operator=(Mind other) noexcept {
    state_ = std::move(other.state_);
    return *this;
}

Mind Mind::twin(Rng rng) const {
    Mind copy{*this};
    copy.state_->tissue.rng = rng;
    return copy;
}

void Mind::tick(const Outlook& outlook) {
    mind::View view{outlook};
    const auto stage = std::ranges::count_if(mind::stage_ages, [&](double age) { return outlook.age >= age; });
    grow_to(state_->tissue, static_cast<int>(stage));
    mind::sleep_or_wake(*state_, outlook);
    if (state_->is_asleep) {
        mind::tick_asleep(*state_, view);
    } else {
        mind::tick_awake(*state_, view);
    }
}

void Mind::feel(Event event, ThingId source, Category category, double amount) {
    mind::Felt& felt = state_->felt[static_cast<int>(event)];
    if (amount > 0) felt = {std::min(felt.amount + amount, mind::most_felt), source, category};
}

void Mind::finish(bool succeeded) {
    if (state_->is_asleep || state_->doing.ending != mind::Ending::none) return;
    state_->doing.ending = succeeded ? mind::Ending::succeeded : mind::Ending::failed;
    state_->intent = {.near = state_->intent.near};
}

const Intent& Mind::intent() const {
    return state_->intent;
}

Vec2 Mind::attended_direction() const {
    return state_->focus.direction;
}

int Mind::action() const {
    return state_->is_asleep ? mind::action::rest : state_->doing.action;
}

int Mind::chemical(int number) const {
    return number >= 0 && number < 256 ? state_->tissue.chemicals[number] : 0;
}

LobeView Mind::lobe(int number) const {
    if (number < 0 || number >= lobe_count()) return {};
    const mind::Lobe& lobe = state_->lobe(number);
    const LobeGene& gene = lobe.gene;
    return {mind::lobe_name(number), gene.x, gene.y, gene.width, gene.height, lobe.states, lobe.outputs};
}

int Mind::lobe_count() const {
    return static_cast<int>(state_->tissue.lobes.size());
}

Attention Mind::attention() const {
    const mind::Focus& focus = state_->focus;
    return {focus.cell, mind::category_at(focus.cell), focus.thing, focus.cell >= 0 && focus.thing == 0};
}

bool Mind::is_asleep() const {
    return state_->is_asleep;
}

int Mind::life_stage() const {
    return state_->tissue.stage;
}

void Mind::inject(int chemical, int amount) {
    if (chemical > 0 && chemical < 256) state_->tissue.add(chemical, std::clamp(amount, -255, 255));
}

void Mind::point_at(ThingId thing, Category category) {
    state_->pointed = {1, thing, category};
    fire(mind::lobe::noun, mind::cell_of(category));
}

void Mind::fire(int lobe, int cell) {
    if (lobe < 0 || lobe >= lobe_count() || cell < 0 || cell >= state_->lobe(lobe).size()) return;
    mind::set_asleep(*state_, false);
    mind::Lobe& fired = state_->lobe(lobe);
    // The last word must not tie with the one before it.
    if (lobe == mind::lobe::verb || lobe == mind::lobe::noun) fired.silence();
    if (lobe == mind::lobe::noun) {
        if (const auto category = mind::category_at(cell)) state_->known[static_cast<int>(*category)].weariness = 0;
    }
    fired.states[cell] = 255;
}

}  // namespace phasmid
