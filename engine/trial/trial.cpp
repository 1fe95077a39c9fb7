#include "engine/trial/trial.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/sim/perception.h"
#include "engine/trial/seating.h"
#include "physics/height_map.h"

namespace phasmid {
namespace {

constexpr auto outcome_names =
    std::to_array<std::string_view>({"ok", "unstable", "bodiless", "refused", "cut", "starved"});

/// With `trial.until_death`, a life ends at this multiple of `trial.duration` at the latest.
constexpr int longest_overtime = 20;

constexpr int steps_between_looks = 4;

/// As it wakes, a disturbed creature's links get up to this many rad/s for each radian of the disturbance.
constexpr double nudge_rate = 4;

/// What all of a creature's lives draw from.
Rng dice_of_layout(std::uint64_t seed, const TrialSettings& trial) {
    return trial.layout == 0 ? Rng{seed} : Rng{seed}.fork(layout_stream).fork(trial.layout);
}

Rng dice_of_life(std::uint64_t seed, const TrialSettings& trial, int repeat) {
    const Rng rng = dice_of_layout(seed, trial);
    return repeat == 0 ? rng : rng.fork(repeat_stream).fork(repeat);
}

SimulationSettings settings_of_life(SimulationSettings settings, int repeat, std::size_t entrants) {
    const std::vector<int>& further = settings.trial.further_substeps;
    if (const std::size_t turn = repeat % (further.size() + 1); turn > 0) settings.physics.substeps = further[turn - 1];
    if (settings.has_springs()) settings.physics.substeps = 1;
    settings.world.is_shared = entrants > 1;
    return settings;
}

Company company_of(const SimulationSettings& settings, std::size_t entrants, Detail detail) {
    return entrants == 1 && settings.suits_lanes() && detail == Detail::working_neurons ? Company::alone : Company::any;
}

bool is_clear(const Body& body, const Terrain& terrain) {
    for (int part = 0; part < body.part_count(); ++part) {
        if (terrain.clearance(body.position(part)) < -contact_height) return false;
    }
    return true;
}

/// Shows a mind or a temperament the landmarks and the food.
void take_stock(Creature& creature, const Arena& arena) {
    const SimulationSettings& settings = arena.settings;
    const Vec3 centre = creature.body().centre_of_mass();
    std::vector<Percept> things;
    add_landmarks(things, arena.world, centre, settings);
    for (const FoodBall& ball : creature.nearby.food) {
        const Percept percept = percept_of(ball, centre, settings.food);
        if (ball.energy > 0 && percept.distance < settings.receptors.sight_range) things.push_back(percept);
    }
    std::ranges::sort(things, {}, &Percept::id);
    creature.psyche().tick(outlook_of(creature, things, arena.world, settings));
}

}  // namespace

std::string_view name_of(Outcome outcome) {
    return outcome_names[static_cast<int>(outcome)];
}

std::optional<Outcome> outcome_named(std::string_view name) {
    const auto index = std::ranges::find(outcome_names, name) - outcome_names.begin();
    return index < std::ssize(outcome_names) ? std::optional{static_cast<Outcome>(index)} : std::nullopt;
}

Trial::Trial(std::vector<Entrant> entrants, const SimulationSettings& settings, std::uint64_t seed, Detail detail,
             int repeat, std::stop_token stop)
    : arena_(settings_of_life(settings, repeat, entrants.size()), company_of(settings, entrants.size(), detail)),
      stop_(std::move(stop)),
      disturbance_(repeat == 0 && settings.trial.layout == 0 ? 0 : settings.trial.disturbance) {
    const Rng rng = dice_of_life(seed, settings.trial, repeat);
    if (settings.contest.is_on()) seat_entrants(entrants, settings.contest, repeat, rng.fork(seat_stream));
    is_refused_ = !check_trial(settings) || overfill_ring(entrants, settings.contest);
    if (!is_refused_) arena_.place_objects(rng.fork(object_stream));
    for (const Entrant& entrant : entrants)
        enter(entrant, entries_.empty() ? rng : rng.fork(entrant_stream).fork(entries_.size()), detail);
    for (const TaskKind& task : task_table()) {
        if (task.is_set(settings) && !is_refused_)
            tasks_.push_back(task.set_up(
                arena_,
                {rng.fork(task.stream), dice_of_layout(seed, settings.trial).fork(task.stream), repeat, entrants}));
    }
    arena_.extra_drag = settings.trial.settle_drag;
    wake_if_settled();
}

Trial::Trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail, int repeat,
             std::stop_token stop)
    : Trial(entrants_of(model, settings, repeat), settings, seed, detail, repeat, std::move(stop)) {}

void Trial::enter(const Entrant& entrant, Rng rng, Detail detail) {
    const SimulationSettings& settings = arena_.settings;
    const Model& model = *entrant.model;
    Body& body = spawn_body(arena_.world, entrant, settings, disturbance_, rng.fork(birth_stream));
    Psyche psyche{model, Sex::female, settings.brain.mind_learns, rng.fork(psyche_stream)};
    arena_.add(std::make_unique<Creature>(model, body, settings, rng.fork(brain_stream), detail, std::move(psyche)))
        .is_awake = false;
    entries_.push_back({.rng = rng, .size = with_sizes({}, model), .logbook = Logbook{model}});
    entries_.back().logbook.open(body);

    fits_ = fits_ && (settings.has_springs() || is_clear(body, arena_.world.terrain()));
    is_refused_ = is_refused_ || !fits_ || (settings.contest.is_on() && model.parts.empty()) ||
                  (settings.trial.strict && has_faulty_neuron(model));
    is_stable_ = is_stable_ && arena_.creatures.back()->is_stable(settings.physics);
}

void Trial::settle() {
    while (is_settling_ && !is_over()) step();
}

bool Trial::is_over() const {
    const TrialSettings& trial = arena_.settings.trial;
    bool have_all_starved = true;
    for (int i = 0; i < count(); ++i) have_all_starved = have_all_starved && has_starved(i);
    const bool is_time_up = steps_ >= to_steps(trial.duration) * (trial.until_death ? longest_overtime : 1);
    return is_refused_ || !is_stable_ || is_decided_ || stop_.stop_requested() ||
           (!is_settling_ && (have_all_starved || is_time_up));
}

bool Trial::has_starved(int index) const {
    return entries_[index].end || (arena_.settings.can_starve() && !creature(index).is_alive());
}

void Trial::before(Arena& arena) {
    if (is_settling_) return;
    if (count() > 1) note_scents();
    for (const std::unique_ptr<Creature>& one : arena.creatures) {
        const bool is_due = one->is_awake && !one->psyche().is_empty() && steps_ % steps_per_tick == 0;
        if (is_due && is_stable_ && one->body().part_count() > 0) take_stock(*one, arena);
    }
    for (const std::unique_ptr<Task>& task : tasks_) task->before(arena);
}

void Trial::after(Arena& arena) {
    for (const std::unique_ptr<Creature>& one : arena.creatures)
        is_stable_ = is_stable_ && one->is_stable(arena.settings.physics);
    is_stable_ = is_stable_ && std::ranges::all_of(arena.objects, &PlacedObject::is_stable);
    if (is_settling_) {
        ++settling_steps_;
        return wake_if_settled();
    }
    ++steps_;
    for (const std::unique_ptr<Task>& task : tasks_) {
        task->after(arena);
        is_decided_ = is_decided_ || task->is_decided();
    }
    for (int i = 0; i < count(); ++i) {
        if (entries_[i].end) continue;
        const Upkeep upkeep = creature(i).spend_energy(arena.settings.energy, 1);
        entries_[i].logbook.note_step(creature(i).body(), upkeep, arena.settings);
    }
    if (steps_ % steps_between_looks == 0) look();
    for (int i = 0; i < count(); ++i) {
        if (entries_[i].end || !has_starved(i) || is_over()) continue;
        entries_[i].end = own_result(i);
        creature(i).is_awake = false;
    }
}

/// Every part must be still, as the centre alone hardly moves while a body rocks or starts to topple. Framsticks asks
/// only the centre.
bool Trial::are_all_still() {
    const bool asks_centre = arena_.settings.has_springs();
    bool are_still = settling_steps_ > 0;
    for (int i = 0; i < count(); ++i) {
        const Body& body = creature(i).body();
        std::vector<Vec3>& places = entries_[i].resting_places;
        places.resize(asks_centre ? 1 : body.part_count());
        for (int part = 0; part < std::ssize(places); ++part) {
            const Vec3 now = asks_centre ? body.mean_position() : body.position(part);
            are_still = are_still && glm::distance(places[part], now) < arena_.settings.trial.still_distance;
            places[part] = now;
        }
    }
    return are_still;
}

void Trial::wake_if_settled() {
    const TrialSettings& trial = arena_.settings.trial;
    const bool is_due = settling_steps_ % std::max(1, to_steps(trial.still_time)) == 0;
    if (settling_steps_ < to_steps(trial.settle) && is_stable_ && !(is_due && are_all_still())) return;

    is_settling_ = false;
    arena_.extra_drag = 0;
    for (int i = 0; i < count(); ++i) {
        Creature& one = creature(i);
        one.is_awake = true;
        one.rest();
        // Settling would otherwise erase most of a disturbed birth.
        if (Rng rng = entries_[i].rng.fork(jolt_stream); disturbance_ > 0)
            one.body().jolt(0, nudge_rate * disturbance_, rng);
        entries_[i].logbook.open(one.body());
    }
    look();
}

void Trial::note_scents() {
    for (int i = 0; i < count(); ++i) {
        std::vector<FoodBall>& others = entries_[i].others;
        others.clear();
        for (int other = 0; other < count(); ++other) {
            if (other != i)
                others.push_back(
                    {creature(other).body().centre_of_mass(), creature(other).vitals().energy, Category::stranger});
        }
        creature(i).nearby.others = others;
    }
}

void Trial::look() {
    for (int i = 0; i < count(); ++i) {
        if (!is_stable_ || creature(i).body().part_count() == 0) continue;
        entries_[i].logbook.look(creature(i).body(), arena_.world);
        for (const std::unique_ptr<Task>& task : tasks_) task->look(arena_, i);
    }
}

TrialResult Trial::result(int index) const {
    TrialResult result = own_result(index);
    if (count() == 1 || !is_scored(result.outcome)) return result;
    std::vector<Measures> all(count());
    for (int i = 0; i < count(); ++i) all[i] = i == index ? result.measures : own_result(i).measures;
    for (const std::unique_ptr<Task>& task : tasks_) task->rank(all);
    result.measures = all[index];
    return result;
}

TrialResult Trial::own_result(int index) const {
    const Entry& entry = entries_[index];
    if (entry.end) return *entry.end;
    const SimulationSettings& settings = arena_.settings;
    TrialResult result{.measures = entry.size,
                       .physics_steps = (std::int64_t{settling_steps_} + steps_) * settings.physics.substeps};
    result.measures.lifespan = steps_;
    if (!is_stable_) result.outcome = Outcome::unstable;
    if (is_refused_) result.outcome = Outcome::refused;
    if (entry.size.parts == 0) result.outcome = Outcome::bodiless;
    if (result.outcome != Outcome::ok) return result;

    entry.logbook.report(creature(index), settings, result.measures);
    for (const std::unique_ptr<Task>& task : tasks_) task->report(arena_, index, result.measures);
    if (has_starved(index) && steps_ < to_steps(settings.trial.duration)) {
        result.outcome = Outcome::starved;
        result.measures.starved = 1;
    }
    return result;
}

void set_layout(SimulationSettings& settings, std::int64_t layout) {
    settings.trial.layout = layout;
    if (auto& map = settings.world.landscape.map; map && map->is_unseeded)
        map = std::make_shared<const HeightMap>(parse_height_map(map->text, layout).value());
}

bool has_random_layout(const SimulationSettings& s) {
    const HeightMap* map = s.world.landscape.map.get();
    const EventSettings& events = s.events;
    const auto is_drawn = [](const std::vector<double>& times, const std::vector<std::int64_t>& choices) {
        return !times.empty() && std::ranges::min(choices) < 0;
    };
    const bool has_random_events = (!events.shove_times.empty() && !events.shove_heading) ||
                                   is_drawn(events.failure_times, events.muscles) ||
                                   is_drawn(events.loss_times, events.sticks);
    const bool has_random_target =
        s.target.motion == TargetSettings::Motion::wander || s.target.motion == TargetSettings::Motion::flee;
    return has_random_events || has_random_target || s.contest.is_on() || (s.home.places.empty() && s.home.is_on()) ||
           s.food.count + s.balls.count + s.boxes.count + s.ramps.count > 0 || s.drill.heading_time > 0 ||
           s.birth.place == BirthSettings::Place::random || s.birth.heading != BirthSettings::Heading::fixed ||
           (map != nullptr && map->is_unseeded);
}

bool has_faulty_neuron(const Model& model) {
    const std::vector<Neuron>& neurons = model.brain.neurons;
    return std::ranges::any_of(neurons, [](const Neuron& n) { return n.type != nullptr && !can_run(n); }) ||
           std::ranges::count_if(neurons, [](const Neuron& n) { return n.is(Role::muscle); }) >
               std::ssize(acting_muscles(model));
}

TrialResult run_trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, int repeat,
                      const std::stop_token& stop) {
    Trial trial{model, settings, seed, Detail::working_neurons, repeat, stop};
    while (!trial.is_over()) trial.step();
    return trial.result();
}

}  // namespace phasmid
