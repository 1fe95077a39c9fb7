#include "engine/run/evolution.h"

#include <chrono>
#include <thread>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "base/workers.h"
#include "engine/run/finals.h"
#include "engine/run/flat_fitness.h"
#include "engine/run/populations.h"
#include "engine/run/schedule.h"
#include "engine/settings/opponents.h"
#include "engine/settings/stages.h"
#include "engine/store/exports.h"
#include "engine/store/standing.h"

namespace phasmid {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds save_interval{1};
/// However slow the disk, no more than about this many wait to be saved, so that memory stays flat.
constexpr std::size_t most_unsaved_children = 5000;

/// While another program reads the record, this many may wait before the run does.
constexpr std::size_t most_held_up_children = 200'000;
/// If all have the same fitness after this many, it is no chance.
constexpr std::int64_t telling_evaluations = 150;

std::vector<Individual> individuals_of(const std::vector<ScoredChild>& children) {
    std::vector<Individual> individuals;
    individuals.reserve(children.size());
    for (const ScoredChild& child : children) individuals.push_back(child.individual);
    return individuals;
}

}  // namespace

class SteppedEvolution::Loop {
public:
    Loop(RunFolder& run, const EvolveOptions& options)
        : run_(run),
          settings_(run.settings),
          options_(options),
          maker_(settings_, options.stop),
          schedule_(settings_),
          populations_(settings_, schedule_.round().stage) {}

    Result<Progress> run() {
        Status status = begin();
        if (status && keeps_its_conclusion())
            return restore_exports(run_).and_then([&] { return take_champion_from_record(); }).map([&] {
                return progress_;
            });
        if (status && options_.remote_workers != nullptr) status = options_.remote_workers->brief(settings_);
        while (status && !is_spent() && !is_stopped()) status = advance();
        if (status && is_spent()) status = conclude();
        status = status.and_then([&] { return save(true); });
        // The leader may be of the second population.
        if (status && has_two_populations(settings_)) status = take_champion_from_record();
        return status.map([&] { return progress_; });
    }

private:
    friend SteppedEvolution;

    Status begin() {
        const Status status = check_function(settings_, options_.function).and_then([&] { return restore(); });
        return status && !is_spent() ? keep_scores_comparable() : status;
    }

    /// One that another simulation finished is not tested and audited again.
    bool keeps_its_conclusion() {
        if (!is_spent() || epoch_.revision == score_revision) return false;
        const Standing standing = read_standing(run_.path, settings_);
        if (standing.status != RunStatus::finished || standing.revision != epoch_.revision) return false;
        progress_.conclusion = {.test_fitness = standing.test_fitness, .is_flat = standing.is_flat};
        if (standing.audit_passed) progress_.conclusion->audit.emplace().verdict = standing.audit_verdict;
        return true;
    }

    [[nodiscard]] std::int64_t evaluations() const { return told_ + std::ssize(batch_); }

    [[nodiscard]] bool is_spent() const { return evaluations() >= settings_.search.evaluations; }
    [[nodiscard]] bool is_stopped() const { return options_.stop.stop_requested(); }
    [[nodiscard]] bool is_time_to_save() const {
        const std::size_t waiting = unsaved_.children.size();
        return waiting > 0 && (Clock::now() >= next_save_ || waiting >= held_up_children_ + most_unsaved_children);
    }

    [[nodiscard]] Search& search() const { return populations_[round_.population]; }

    void warn(const Diagnostic& warning) const {
        if (options_.warn) options_.warn(warning);
    }

    [[nodiscard]] Status damaged() const {
        return fail(fmt::format("the record in {} is damaged", run_.path.string()));
    }

    Status restore() {
        const auto generations = run_.record.generations();
        if (!generations) return pass_on(generations);
        for (const Generation& generation : *generations) {
            progress_.generation = generation;
            if (!generation.is_complete) continue;
            schedule_.note(generation);
            told_ = generation.evaluations;
            number_ = generation.number + 1;
        }
        earlier_seconds_ = progress_.generation.seconds;

        Result<SearchMemory> memory = run_.record.memory();
        if (!memory) return pass_on(memory);
        const auto leader = run_.record.leader();
        if (!leader) return pass_on(leader);
        auto unfinished = run_.record.children_after(told_);
        if (!unfinished) return pass_on(unfinished);
        Result<HallOfFame> hall = coevolves(settings_) ? run_.record.hall_of_fame() : HallOfFame{};
        if (!hall) return pass_on(hall);
        hall_ = std::move(*hall);
        populations_ = {settings_, schedule_.last_round().stage};
        if (told_ > 0 && !populations_.restore(std::move(*memory))) return damaged();
        round_ = generations->empty() ? schedule_.round() : generations->back().round;
        follow_schedule();
        progress_.champion = *leader;
        batch_ = std::move(*unfinished);
        return run_.record.last_epoch().and_then([&](const Epoch& epoch) { return enter(epoch); });
    }

    Status enter(const Epoch& epoch) {
        epoch_ = epoch;
        if (epoch.number == 1 || epoch.first_id != told_ + 1) return {};
        return plan_remeasuring(run_.record, round_.population).map([&](std::vector<Recipe> recipes) {
            remeasuring_ = std::move(recipes);
            if (remeasuring_.empty()) start_search_afresh();
        });
    }

    void start_search_afresh() {
        populations_.start_afresh(round_.population);
        remeasuring_.clear();
    }

    [[nodiscard]] Round with_opponents(Round round, int count) const {
        if (!coevolves(settings_)) return round;
        const Settings own = in_stage(settings_, round.stage);
        const auto fits = [&](const Individual& one) {
            const Result<Model> model = parse_genotype(one.genotype, own.variation.f1_rules);
            return model && fits_the_fence(*model, own);
        };
        if (own.simulation.contest.is_on())
            round.champions =
                hall_.draw(round.population, count, Rng(settings_.seed).fork(opponent_stream).fork(round.layout), fits);
        return round;
    }

    void follow_schedule() {
        if (round_.turn() != schedule_.round())
            round_ = with_opponents(schedule_.round(), settings_.coevolution.opponents);
    }

    Status keep_scores_comparable() {
        std::string why;
        with_pulse(options_.pulse, [&] {
            why = why_scores_moved(settings_, options_.function, epoch_, progress_.champion, options_.stop);
        });
        if (why.empty() || is_stopped()) return {};
        warn({.message = why + ", so a new epoch begins, and the best creatures are measured again",
              .hint = "the record keeps all that went before, and earlier.gen its champions"});
        if (!batch_.empty()) end_batch();
        const FunctionId& function = options_.function;
        const Epoch next{epoch_.number + 1, told_ + 1,     std::string{version()},
                         score_revision,    function.name, function.digest};
        unsaved_.epoch = next;
        run_.settings.fitness_function = function.name;
        run_.settings.function_digest = function.digest;
        progress_.champion.reset();
        return save(true).and_then([&] { return write_run_settings(run_); }).and_then([&] { return enter(next); });
    }

    /// The survivors, if the generation under way opens a round; the fittest first.
    [[nodiscard]] std::vector<Individual> to_renew() const {
        std::vector<Individual> survivors =
            schedule_.opens_round() && remeasuring_.empty() ? search().survivors() : std::vector<Individual>{};
        std::ranges::stable_sort(survivors, std::greater{}, &Individual::fitness);
        return survivors;
    }

    [[nodiscard]] std::vector<Recipe> plan_batch(std::vector<Individual> renewed) const {
        std::vector<Recipe> recipes = remeasuring_;
        for (Individual& survivor : renewed) recipes.push_back({.parent = std::move(survivor)});
        if (recipes.empty()) recipes = search().ask(Rng(settings_.seed).fork(batch_stream).fork(number_));
        for (Recipe& recipe : recipes) recipe.round = round_;
        return recipes;
    }

    /// As many of them as it can before `is_enough` says so. If it is time, what went before is saved meanwhile.
    Result<std::vector<ScoredChild>> measure(std::span<const Recipe> recipes, std::function<bool()> is_enough) {
        Workload workload{recipes, evaluations() + 1, std::move(is_enough)};
        const auto work = [&] {
            std::jthread dispatcher;
            if (options_.remote_workers != nullptr)
                dispatcher = std::jthread{[&] { options_.remote_workers->work_on(workload); }};
            workload.work_on(maker_, options_.threads);
        };
        Status saved;
        const std::function<void()> saving = [&] { saved = save(unsaved_.children.size() >= most_held_up_children); };
        with_pulse(options_.pulse, work, is_time_to_save() ? saving : nullptr);
        if (!saved) return pass_on(saved);
        Result<std::vector<ScoredChild>> children = workload.finish();
        if (!children || !options_.judge) return children;
        return judge_all(*children, options_.judge).map([&] { return std::move(*children); });
    }

    Result<Order> plan() {
        std::vector<Individual> renewed = to_renew();
        renews_ = !renewed.empty();
        std::vector<Recipe> recipes = plan_batch(std::move(renewed));
        batch_size_ = recipes.size();
        if (batch_.size() >= batch_size_) return pass_on(damaged());
        recipes.erase(recipes.begin(), recipes.begin() + std::ssize(batch_));
        recipes.resize(std::min<std::int64_t>(std::ssize(recipes), settings_.search.evaluations - evaluations()));
        return Order{evaluations() + 1, std::move(recipes)};
    }

    /// Measures as much of the current batch as the budget, a stop request and the next save allow.
    Status advance() {
        return plan()
            .and_then([&](const Order& order) {
                const Clock::time_point deadline = std::max(next_save_, Clock::now() + save_interval);
                return measure(order.recipes, [&] { return is_stopped() || Clock::now() > deadline; });
            })
            .and_then([&](std::vector<ScoredChild> children) { return take(std::move(children)); });
    }

    Status take(std::vector<ScoredChild> children) {
        if (children.empty()) return {};
        for (ScoredChild& child : children) {
            if (renews_ || !remeasuring_.empty()) child.individual.operators = "remeasured";
            admit(std::move(child));
        }
        close_generation(renews_);
        if (batch_.size() == batch_size_) {
            if (Status status = tell_search(renews_); !status) return status;
        }
        if (options_.report) options_.report(progress_);
        if (has_warned_of_flatness_ || evaluations() - epoch_.first_id < telling_evaluations) return {};
        return is_flat().map([](bool /*flat*/) {});
    }

    void admit(ScoredChild child) {
        child.generation = number_;
        const std::optional<double> fitness = child.individual.fitness;
        if (fitness && (!progress_.champion || progress_.champion->round != child.round ||
                        *fitness > progress_.champion->individual.fitness)) {
            progress_.champion = child;
            unsaved_.champions.push_back(child.individual.id);
            if (coevolves(settings_)) hall_.admit(child.individual, child.round);
        }
        unsaved_.children.push_back(child);
        batch_.push_back(std::move(child));
    }

    void close_generation(bool renews) {
        Generation generation{
            .number = number_,
            .evaluations = evaluations(),
            .best = progress_.champion && progress_.champion->round == round_ ? progress_.champion->individual.fitness
                                                                              : std::nullopt,
            .seconds = earlier_seconds_ + std::chrono::duration<double>(Clock::now() - started_).count(),
            .epoch = epoch_.number,
            .round = round_,
            .test = renews ? batch_.front().individual.fitness : std::nullopt};
        double sum = 0;
        int scored = 0;
        for (const ScoredChild& child : batch_) {
            sum += child.individual.fitness.value_or(0);
            scored += child.individual.fitness ? 1 : 0;
            generation.unstable += child.trial.outcome == Outcome::unstable ? 1 : 0;
            generation.cut += child.trial.outcome == Outcome::cut ? 1 : 0;
        }
        if (scored > 0) generation.mean = sum / scored;
        unsaved_.generations.push_back(progress_.generation = generation);
    }

    Status tell_search(bool renews) {
        const Rng rng = Rng(settings_.seed).fork(survival_stream).fork(number_);
        if (!populations_.enter_stage(round_.stage)) return damaged();
        if (!remeasuring_.empty()) start_search_afresh();
        if (renews && !progress_.generation.mean)
            warn({.message = fmt::format("no survivor has a fitness in the new round, so the search begins again from "
                                         "its start. The best one's outcome is `{}`",
                                         name_of(batch_.front().trial.outcome))});
        renews ? search().renew(individuals_of(batch_), rng) : search().tell(individuals_of(batch_), rng);
        end_batch();
        return {};
    }

    void end_batch() {
        progress_.generation.is_complete = true;
        unsaved_.generations.push_back(progress_.generation);
        schedule_.note(progress_.generation);
        follow_schedule();
        told_ = evaluations();
        batch_.clear();
        ++number_;
    }

    /// It warns the first time that it is so.
    Result<bool> is_flat() {
        if (!progress_.champion || settings_.maximize.size() > 1) return false;
        const double best = *progress_.champion->individual.fitness;
        Result<bool> flat = flatness_.is_flat(run_.record, epoch_, unsaved_.children, best);
        if (flat.value_or(false) && !std::exchange(has_warned_of_flatness_, true))
            warn(explain_flat_fitness(settings_, best));
        return flat;
    }

    Status hold_finals(const Round& round, const Measurer& measure_all) {
        if (const auto note = note_early_end(settings_, progress_.generation.round.stage)) warn(*note);
        std::vector<Individual> candidates = populations_[round.population].survivors();
        if (progress_.champion->round.population == round.population) {
            candidates.push_back(progress_.champion->individual);
        } else if (!hall_.of(round.population).empty()) {
            candidates.push_back(hall_.of(round.population).back());
        }
        if (candidates.empty()) return {};
        const Result<std::optional<ScoredChild>> chosen =
            choose_champion(std::move(candidates), settings_, round, measure_all);
        if (!chosen || is_stopped()) return chosen.map([](const auto& /*unfinished*/) {});
        unsaved_.chosen = *chosen;
        // The record joins the new score to the champion's descent.
        return save(true).and_then([&] { return take_champion_from_record(); });
    }

    Status take_champion_from_record() {
        return run_.record.champions().map([&](const std::vector<ScoredChild>& all) {
            if (!all.empty()) progress_.champion = all.front();
        });
    }

    Status conclude() {
        const Result<bool> flat = is_flat();
        if (!flat) return pass_on(flat);
        Conclusion conclusion{.is_flat = *flat};
        const Measurer measure_all = [&](std::span<const Recipe> recipes) {
            return measure(recipes, [&] { return is_stopped(); });
        };
        const Round round = with_opponents({.population = std::min(round_.population, 1)}, final_opponents);
        if (progress_.champion && !*flat && has_rounds(settings_)) {
            if (Status status = hold_finals(round, measure_all); !status || is_stopped()) return status;
        }
        if (progress_.champion && !*flat && (!options_.judge || has_rounds(settings_))) {
            const Result<std::optional<double>> test =
                test_fitness_of(progress_.champion->individual, settings_, round, measure_all);
            if (!test || is_stopped()) return test.map([](const auto& /*unfinished*/) {});
            conclusion.test_fitness = *test;
        }
        if (progress_.champion && !options_.judge && !*flat) {
            const Result<Model> model =
                parse_genotype(progress_.champion->individual.genotype, settings_.variation.f1_rules);
            if (!model) return pass_on(model);
            const Settings own = in_round(settings_, round);
            with_pulse(options_.pulse, [&] {
                conclusion.audit =
                    audit_all(std::array{Candidate{&*model, &own}}, {options_.threads}, options_.stop).front();
            });
            if (is_stopped()) return {};
        }
        progress_.conclusion = std::move(conclusion);
        return {};
    }

    Status save(bool must) {
        unsaved_.memory = populations_.memory();
        const Clock::time_point before = Clock::now();
        const Result<bool> is_saved =
            run_.record.append(unsaved_, {must, options_.stop, options_.warn, options_.pulse});
        if (!is_saved) return pass_on(is_saved);
        if (*is_saved) unsaved_ = {};
        Status status = *is_saved ? write_exports(run_, progress_.conclusion) : Status{};
        held_up_children_ = unsaved_.children.size();
        // On a slow disk, save less often, so that saving never takes more than a small share of the time.
        const Clock::duration rest = *is_saved && !must ? 50 * (Clock::now() - before) : 2 * save_interval;
        next_save_ = Clock::now() + std::max<Clock::duration>(save_interval, rest);
        return status;
    }

    RunFolder& run_;
    const Settings& settings_;
    const EvolveOptions& options_;
    ChildMaker maker_;
    Schedule schedule_;
    Populations populations_;
    HallOfFame hall_;  ///< Empty unless it coevolves.

    Round round_;  ///< These two are of the generation under way.
    std::int64_t number_ = 0;
    std::int64_t told_ = 0;           ///< Children in the generations before it.
    std::vector<ScoredChild> batch_;  ///< Its children so far.
    std::size_t batch_size_ = 0;      ///< These two are as it was last planned.
    bool renews_ = false;
    Epoch epoch_;
    std::vector<Recipe> remeasuring_;  ///< The generation under way, if it is the first of a later epoch.
    FlatnessWatch flatness_;
    bool has_warned_of_flatness_ = false;
    std::size_t held_up_children_ = 0;  ///< That a reader kept from being saved.
    Progress progress_;
    RecordUpdate unsaved_;

    Clock::time_point started_ = Clock::now();
    Clock::time_point next_save_ = started_;
    double earlier_seconds_ = 0;
};

Result<Progress> evolve(RunFolder& run, const EvolveOptions& options) {
    return SteppedEvolution::Loop{run, options}.run();
}

SteppedEvolution::SteppedEvolution(RunFolder& run, const EvolveOptions& options)
    : loop_(std::make_unique<Loop>(run, options)) {}

SteppedEvolution::~SteppedEvolution() = default;

Status SteppedEvolution::begin() {
    return loop_->begin();
}

bool SteppedEvolution::is_spent() const {
    return loop_->is_spent();
}

Result<Order> SteppedEvolution::plan() {
    return loop_->plan();
}

Status SteppedEvolution::take(std::vector<ScoredChild> children) {
    return loop_->take(std::move(children)).and_then([&] {
        return loop_->is_time_to_save() ? loop_->save(false) : Status{};
    });
}

Status SteppedEvolution::save() {
    return loop_->save(true);
}

}  // namespace phasmid
