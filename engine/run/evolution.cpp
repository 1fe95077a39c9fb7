#include "engine/run/evolution.h"

#include <chrono>
#include <thread>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/record/exports.h"

namespace phasmid {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds save_interval{1};
/// However slow the disk, no more than about this many wait to be saved, so that memory stays flat.
constexpr std::size_t most_unsaved_births = 5000;

enum Stream : std::uint64_t { batch_stream = 101, survival_stream = 103 };

std::vector<Individual> individuals_of(const std::vector<Birth>& births) {
    std::vector<Individual> individuals;
    individuals.reserve(births.size());
    for (const Birth& birth : births) individuals.push_back(birth.individual);
    return individuals;
}

SearchSettings search_settings(const Settings& settings) {
    SearchSettings search = settings.search;
    if (settings.variation.frozen != Frozen::none) search.crossover = 0;
    return search;
}

Status check_judge(const Settings& settings, const EvolveOptions& options) {
    if (settings.fitness_function.empty() != static_cast<bool>(options.judge)) return {};
    if (options.judge) return fail("this run's fitness is a formula, and cannot become a function");
    return fail(fmt::format("this run's fitness is the Python function {}", printable(settings.fitness_function)),
                "go on with it in Python: phasmid.resume(folder, fitness=...)");
}

class Evolution {
public:
    Evolution(RunFolder& run, const EvolveOptions& options)
        : run_(run),
          settings_(run.settings),
          options_(options),
          midwife_(settings_),
          search_(make_search(search_settings(settings_), settings_.start)) {}

    Result<Progress> run() {
        Status status = check_judge(settings_, options_).and_then([&] { return restore(); });
        if (status && options_.crew != nullptr) status = options_.crew->brief(settings_);
        while (status && evaluations() < settings_.search.evaluations && !options_.stop.stop_requested()) {
            status = advance();
            if (status && (Clock::now() >= next_save_ || unsaved_.births.size() >= most_unsaved_births))
                status = save();
        }
        if (status && evaluations() >= settings_.search.evaluations) status = audit_champion();
        return status.and_then([&] { return save(); }).map([&] { return progress_; });
    }

private:
    [[nodiscard]] std::int64_t evaluations() const { return told_ + std::ssize(batch_); }

    [[nodiscard]] Status damaged() const {
        return fail(fmt::format("the record in {} is damaged", run_.path.string()));
    }

    Status restore() {
        const auto generations = run_.record.generations();
        if (!generations) return pass_on(generations);
        for (const Generation& generation : *generations) {
            progress_.generation = generation;
            if (!generation.is_complete) continue;
            told_ = generation.evaluations;
            number_ = generation.number + 1;
        }
        earlier_seconds_ = progress_.generation.seconds;

        Result<SearchMemory> memory = run_.record.memory();
        if (!memory) return pass_on(memory);
        const auto champions = run_.record.champions();
        auto unfinished = run_.record.births_after(told_);
        if (!champions || !unfinished) return pass_on(!champions ? champions : unfinished);
        if (told_ > 0 && !search_->restore(std::move(*memory))) return damaged();
        if (!champions->empty()) progress_.champion = champions->front();
        batch_ = std::move(*unfinished);
        return {};
    }

    /// Measures as much of the current batch as the budget, a stop request and the next save allow.
    Status advance() {
        const std::vector<Recipe> recipes = search_->ask(Rng(settings_.seed).fork(batch_stream).fork(number_));
        const std::size_t first = batch_.size();
        if (first >= recipes.size()) return damaged();
        const auto wanted = std::min<std::size_t>(recipes.size() - first, settings_.search.evaluations - evaluations());

        const Clock::time_point deadline = std::max(next_save_, Clock::now() + save_interval);
        Workload workload{std::span{recipes}.subspan(first, wanted), evaluations() + 1,
                          [&] { return options_.stop.stop_requested() || Clock::now() > deadline; }};
        {
            std::jthread foreman;
            if (options_.crew != nullptr) foreman = std::jthread{[&] { options_.crew->work_on(workload); }};
            workload.work_on(midwife_, options_.threads);
        }
        Result<std::vector<Birth>> births = workload.finish();
        if (!births) return pass_on(births);
        for (Birth& birth : *births) {
            if (Status status = judge(birth); !status) return status;
        }
        for (Birth& birth : *births) admit(std::move(birth));
        close_generation(batch_.size() == recipes.size());
        return {};
    }

    Status judge(Birth& birth) const {
        Individual& child = birth.individual;
        if (!options_.judge || !child.fitness) return {};
        return options_.judge(birth).map([&](std::vector<double> values) {
            // Splits are the formula's, so without them nobody is cut short.
            child.splits.clear();
            child.fitness = values.empty() ? std::nullopt : std::optional{values.front()};
            if (values.empty()) child.features.clear();
            if (!child.objectives.empty()) child.objectives = std::move(values);
        });
    }

    void admit(Birth birth) {
        birth.generation = number_;
        const std::optional<double> fitness = birth.individual.fitness;
        if (fitness && (!progress_.champion || *fitness > progress_.champion->individual.fitness)) {
            progress_.champion = birth;
            unsaved_.champions.push_back(birth.individual.id);
        }
        unsaved_.births.push_back(birth);
        batch_.push_back(std::move(birth));
    }

    void close_generation(bool is_complete) {
        Generation generation{
            .number = number_,
            .evaluations = evaluations(),
            .best = progress_.champion ? progress_.champion->individual.fitness : std::nullopt,
            .seconds = earlier_seconds_ + std::chrono::duration<double>(Clock::now() - started_).count(),
            .is_complete = is_complete};
        double sum = 0;
        int scored = 0;
        for (const Birth& birth : batch_) {
            sum += birth.individual.fitness.value_or(0);
            scored += birth.individual.fitness ? 1 : 0;
            generation.unstable += birth.trial.outcome == Outcome::unstable ? 1 : 0;
        }
        if (scored > 0) generation.mean = sum / scored;
        progress_.usage = midwife_.usage();
        unsaved_.generations.push_back(progress_.generation = generation);

        if (is_complete) {
            search_->tell(individuals_of(batch_), Rng(settings_.seed).fork(survival_stream).fork(number_));
            told_ = evaluations();
            batch_.clear();
            ++number_;
        }
        if (options_.report) options_.report(progress_);
    }

    Status audit_champion() {
        if (!progress_.champion || options_.judge) return {};
        return parse_genotype(progress_.champion->individual.genotype, settings_.variation.f1_rules)
            .map([&](const Model& model) { progress_.audit = audit(model, settings_); });
    }

    Status save() {
        unsaved_.memory = search_->memory();
        const Clock::time_point before = Clock::now();
        Status status = run_.record.append(std::exchange(unsaved_, {})).and_then([&] {
            return write_exports(run_, progress_.audit);
        });
        // On a slow disk, save less often, so that saving never takes more than a small share of the time.
        next_save_ = Clock::now() + std::max<Clock::duration>(save_interval, 50 * (Clock::now() - before));
        return status;
    }

    RunFolder& run_;
    const Settings& settings_;
    const EvolveOptions& options_;
    Midwife midwife_;
    std::unique_ptr<Search> search_;

    std::int64_t number_ = 0;   ///< Of the generation under way.
    std::int64_t told_ = 0;     ///< Children in the generations before it.
    std::vector<Birth> batch_;  ///< Its children so far.
    Progress progress_;
    RecordUpdate unsaved_;

    Clock::time_point started_ = Clock::now();
    Clock::time_point next_save_ = started_;
    double earlier_seconds_ = 0;
};

}  // namespace

Result<Progress> evolve(RunFolder& run, const EvolveOptions& options) {
    return Evolution{run, options}.run();
}

}  // namespace phasmid
