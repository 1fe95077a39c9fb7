#include <set>

#include "engine/run/input_actions.h"
#include "engine/run/provenance.h"
#include "engine/run/tournament.h"
#include "engine/settings/unread.h"
#include "engine/trial/one_life.h"
#include "engine/trial/trace.h"
#include "python/recording.h"

namespace phasmid::python {
namespace {

constexpr int steps_between_signals = 4096;

/// One `Settings` may serve a run too, so only what a fitness might have read is worth a word.
void warn_of_unread(const std::vector<Input>& inputs, Job job) {
    std::vector<Diagnostic> warnings;
    std::set<const Settings*> seen;
    std::optional<Diagnostic> guess;
    for (const Input& input : inputs) {
        if (!guess) guess = note_guessed_rules(input.entry.genotype(), *input.settings);
        if (!seen.insert(input.settings.get()).second) continue;
        for (const SimulationSettings& world : worlds_of(*input.settings)) or_raise(check_simulation(world, job));
        for (const auto& [key, mention] : input.settings->given) {
            const Result<const Setting*> setting = find_setting(key);
            if (mention.is_direct && setting && (*setting)->readers.include(job) && !is_read(*input.settings, key, job))
                add_warning(warnings, explain_unread(key, ""));
        }
    }
    if (guess) warnings.push_back(*guess);
    warn_of(warnings);
}

/// A line of JSON for each input, from what `measure` finds for some of them at a time.
std::vector<std::string> lines_for(const std::vector<Input>& inputs, int threads, const auto& measure,
                                   const auto& line_of) {
    std::vector<std::string> lines;
    without_gil([&](const std::stop_token& stop) {
        while (lines.size() < inputs.size() && !stop.stop_requested()) {
            const auto rest = std::span{inputs}.subspan(lines.size());
            const auto some = rest.first(std::min(rest.size(), inputs_at_once(threads)));
            const Grown grown = grow_all(some, threads);
            const auto found = measure(grown.candidates, Crew{threads}, stop);
            for (std::size_t i = 0; i < some.size(); ++i) lines.push_back(line_of(some[i], grown.models[i], found[i]));
        }
    });
    return lines;
}

std::vector<std::string> evaluation_lines(const std::vector<Input>& inputs, int threads) {
    warn_of_unread(inputs, Job::score);
    return lines_for(inputs, threads, evaluate_all, evaluation_json);
}

std::vector<std::string> audit_lines(const std::vector<Input>& inputs, int threads) {
    warn_of_unread(inputs, Job::audit);
    return lines_for(inputs, threads, audit_all, audit_json);
}

std::vector<std::string> match_lines(const std::vector<Input>& inputs, int threads) {
    const std::vector<Model> models = or_raise(grow_players(inputs));
    std::vector<Diagnostic> notes;
    const Settings settings = or_raise(contest_for(inputs, {}, notes));
    warn_of(notes);
    std::vector<std::string> lines;
    without_gil([&](const std::stop_token& stop) {
        for (const std::vector<BoutCount>& row : play_round_robin(models, settings, {threads}, stop))
            lines.push_back(standing_json(inputs[lines.size()], row));
    });
    return lines;
}

py::tuple trace(const Input& input, std::optional<int> steps) {
    const Model model = or_raise(input.grow());
    or_raise(check_simulation(input.settings->simulation, Job::score));
    Recording recording;
    Diagnostic ending;
    {
        const py::gil_scoped_release released;
        ending.message = trace_life(model, input.settings->simulation, input.settings->seed, steps,
                                    [&](int step, const Trial& trial) {
                                        if ((step + 1) % steps_between_signals == 0) heed_signals();
                                        recording.add(trial.creature());
                                    });
    }
    if (!ending.message.empty()) warn_of({&ending, 1});
    return recording.to_python();
}

/// A creature's lives in the first world, one by one.
struct Biography {
    Result<Model> model;
    std::vector<std::string> lines;  ///< As `eval --json` gives them.
    Recording last;

    void plan(const Input& input, bool records, const std::stop_token& stop, Errands& errands) {
        model = input.grow();
        if (!model) return lines.push_back(evaluation_json(input, model, {}));
        const SimulationSettings& world = input.settings->simulation;
        const auto evaluator = std::make_shared<const Evaluator>(*input.settings);
        lines.resize(world.lives());
        for (int repeat = 0; repeat < world.lives(); ++repeat) {
            const auto at_end = [this, &input, evaluator, repeat](const Trial& trial) {
                lines[repeat] = evaluation_json(input, model, evaluator->combine(std::array{trial.result()}));
            };
            const auto watch = [this, is_recorded = records && repeat + 1 == world.lives()](const Trial& trial) {
                if (is_recorded && trial.steps() > 0) last.add(trial.creature());
            };
            errands.push_back(one_life(*model, world, input.settings->seed, repeat, stop, at_end, watch));
        }
    }
};

py::list live_all(const std::vector<Input>& inputs, bool records) {
    for (const Input& input : inputs) or_raise(check_simulation(input.settings->simulation, Job::score));
    std::vector<Biography> all(inputs.size());
    without_gil([&](const std::stop_token& stop) {
        const auto plan = [&](std::size_t i, Errands& errands) { all[i].plan(inputs[i], records, stop, errands); };
        run_errands(inputs.size(), plan, {.threads = 0}, stop);
    });
    py::list list;
    for (const Biography& lives : all) list.append(py::make_tuple(lives.lines, lives.last.to_python()));
    return list;
}

/// It keeps the GIL, so that two threads cannot step one at once.
class SteppedTrial {
public:
    explicit SteppedTrial(const Input& input)
        : input_(input),
          model_(or_raise(input.grow())),
          trial_(model_, input.settings->simulation, input.settings->seed, Detail::all_neurons) {
        or_raise(check_simulation(input.settings->simulation, Job::score));
        trial_.settle();
    }

    void hold(int neuron, std::optional<double> value) {
        if (neuron < 0 || neuron >= std::ssize(model_.brain.neurons)) throw py::index_error{"there is no such neuron"};
        trial_.creature().brain().hold(neuron, value);
    }

    void step(int count) {
        for (int i = 1; i <= count && !trial_.is_over(); ++i) {
            if (i % steps_between_signals == 0) heed_signals();
            trial_.step();
        }
    }

    [[nodiscard]] const Trial& trial() const { return trial_; }

    [[nodiscard]] py::tuple state() const {
        Recording now;
        now.add(trial_.creature());
        return now.to_python();
    }

    [[nodiscard]] std::string result() const {
        const TrialResult so_far = trial_.result();
        return evaluation_json(input_, model_, Evaluator{*input_.settings}.combine({&so_far, 1}));
    }

private:
    Input input_;
    Model model_;
    Trial trial_;
};

}  // namespace

void bind_lives(py::module_& module) {
    module.attr("steps_per_second") = steps_per_second;
    module.def("evaluate", evaluation_lines);
    module.def("audit", audit_lines);
    module.def("match", match_lines);
    module.def("trace", trace);
    module.def("lives", live_all);
    py::class_<SteppedTrial>(module, "SteppedTrial")
        .def(py::init<const Input&>())
        .def("hold", &SteppedTrial::hold)
        .def("step", &SteppedTrial::step)
        .def("state", &SteppedTrial::state)
        .def("result", &SteppedTrial::result)
        .def("steps", [](const SteppedTrial& self) { return self.trial().steps(); })
        .def("is_over", [](const SteppedTrial& self) { return self.trial().is_over(); });
}

}  // namespace phasmid::python
