// The command line's grammar.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <limits>
#include <map>

#include <CLI/CLI.hpp>

#include "base/duration.h"
#include "base/format.h"
#include "base/instructions.h"
#include "base/text.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/settings/shipped.h"

namespace phasmid {
namespace {

template <class Number>
auto read_number(std::string_view text) {
    if constexpr (std::is_integral_v<Number>) {
        return parse_integer(text);
    } else {
        return parse_real(text);
    }
}

class Grammar {
public:
    Grammar(Signals& signals, const ReadLog& inputs_read)
        : arguments_{.signals = &signals, .inputs_read = &inputs_read} {
        app_.set_version_flag("--version", fmt::format("phasmid {}", version()));
        app_.require_subcommand(0, 1);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
        app_.get_formatter()->enable_footer_formatting(false);  // It would wrap the examples.
#endif
        app_.footer(
            "Start with:\n  phasmid view\n  phasmid new mine && phasmid run mine.toml\n\nEach command has its own "
            "--help, with "
            "an example.");
        add_starting_commands();
        add_run_commands();
        add_sweep_commands();
        add_picture_commands();
        add_measuring_commands();
        add_genotype_commands();
    }

    Exit dispatch(std::vector<std::string> words) {
        if (!words.empty() && words.front() == "help") {
            words.erase(words.begin());
            words.emplace_back("--help");
        }
        if (!words.empty() && !words.front().starts_with('-') && !words_.contains(words.front()))
            return refuse_command(words.front());
        // CLI11 would read `[a,b]` as a list. No argument can hold a NUL, so one at the end is ours to take off again.
        for (std::string& word : words) {
            if (word.starts_with('[') || (word.starts_with('-') && word.ends_with(']'))) word += '\0';
        }
        const auto unguard = [](const std::string& word) { return word.substr(0, word.find('\0')); };
        for (CLI::App* added : app_.get_subcommands({})) {
            for (CLI::Option* option : added->get_options()) option->transform(unguard);
        }
        try {
            std::ranges::reverse(words);
            app_.parse(words);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? Exit::done : Exit::bad_usage;
        }
        if (app_.get_subcommands().empty()) {
            say(app_.help());
            return Exit::bad_usage;
        }
        if (const Status status = take_opponents(arguments_); !status) return complain(status.error());
        return actions_.at(app_.get_subcommands().front())(arguments_);
    }

private:
    using Action = std::function<Exit(const Arguments&)>;

    [[nodiscard]] Exit refuse_command(const std::string& wrong) const {
        std::vector<std::string> names;
        names.reserve(words_.size());
        for (const auto& [name, words] : words_) names.push_back(name);
        complain({.message = fmt::format("there is no command `{}`", wrong),
                  .hint = suggest(wrong, names, "`phasmid help` lists them")});
        return Exit::bad_usage;
    }

    CLI::App& command(const std::string& name, Action action, const std::string& help, const std::string& example) {
        CLI::App* added = app_.add_subcommand(name, help)->footer("Example:\n  " + example);
        actions_[added] = std::move(action);
        words_[name];
        return *added;
    }

    void add_inputs(CLI::App& to, bool required = true) {
        to.add_option("INPUT", arguments_.inputs,
                      "A genotype, a file of them, - for standard input, a run folder or a saved world")
            ->required(required)
            ->type_name("");
        to.add_option("--pick", arguments_.pick, "Take only this entry; name:7 or index:7 says which is meant")
            ->type_name("NAME|INDEX");
    }

    void add_settings(CLI::App& to) {
        SettingLayers& layers = arguments_.layers;
        to.add_option("--experiment", layers.experiments, "Take settings from this .toml or .sim file")
            ->type_name("FILE")
            ->allow_extra_args(false);
        to.add_option("--set", layers.assignments, "Change a setting; see `phasmid reference settings`")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        to.add_option("--world", layers.world, "Use only this one of the experiment's further worlds")
            ->type_name("NAME");
        add_number(to, "--seed", layers.seed, "The seed of all randomness", std::int64_t{0},
                   std::numeric_limits<std::int64_t>::max());
        add_threads(to);
    }

    void add_opponents(CLI::App& to) {
        CLI::Option* against =
            to.add_option("--against", arguments_.against, "In a contest, meet the creatures of this INPUT")
                ->type_name("INPUT");
        to.add_option("--pick-opponent", arguments_.pick_opponent, "Only this one of those, as --pick")
            ->type_name("NAME|INDEX")
            ->needs(against);
    }

    void add_threads(CLI::App& to) {
        add_number(to, "--threads", arguments_.threads, "Threads to use; by default, all allowed cores", 0, 4096);
    }

    template <class Target, class Number>
    static void add_number(CLI::App& to, const std::string& name, Target& target, const std::string& help, Number least,
                           Number most) {
        // Read here, as CLI11 would take 010 for octal.
        const auto read = [&target, name, least, most](const std::string& text) {
            const auto number = read_number<Number>(text);
            if (!number || *number < least || *number > most) {
                throw CLI::ValidationError(name,
                                           fmt::format("needs a {}number from {} to {}, not {}",
                                                       std::is_integral_v<Number> ? "whole " : "", least, most, text));
            }
            target = static_cast<Number>(*number);
        };
        to.add_option_function<std::string>(name, read, help)->type_name("N");
    }

    void add_json(CLI::App& to) { to.add_flag("--json", arguments_.json, "Print one line of JSON for each genotype"); }

    void add_output(CLI::App& to) {
        to.add_option("-o,--out,--output", arguments_.output, "Write to this file, not to standard output")
            ->type_name("FILE");
    }

    void add_job_options(CLI::App& to) {
        to.add_flag("--alone", arguments_.alone, "Work alone, although mpirun or srun has started several processes");
        const auto read = [this](const std::string& text) {
            arguments_.time_limit = parse_duration(text);
            if (!arguments_.time_limit)
                throw CLI::ValidationError("--time-limit", "needs a time such as 90s, 15m, 2h or 1:30:00, not " + text);
        };
        to.add_option_function<std::string>("--time-limit", read,
                                            "Save and stop after this long: 90s, 15m, 1:30:00, 2-12:00:00")
            ->type_name("TIME");
    }

    /// Its value must be one of `choices`. A `name` with no dash is a required argument.
    void add_choice(CLI::App& to, const std::string& name, std::string& target, const std::string& help,
                    const std::vector<std::string>& choices) {
        to.add_option(name, target, help)->required()->check(CLI::IsMember(choices))->type_name("");
        words_[to.get_name()].choices[name.starts_with('-') ? name : ""] = choices;
    }

    Exit print_completion() {
        for (const auto& [added, action] : actions_) {
            for (const CLI::Option* option : added->get_options()) {
                for (const std::string& name : option->get_lnames())
                    words_[added->get_name()].flags.push_back("--" + name);
            }
        }
        print(bash_completion(words_));
        return Exit::done;
    }

    void add_starting_commands() {
        CLI::App& fresh =
            command("new", new_command, "Start an experiment file from a shipped one", "phasmid new moon --from jump");
        fresh.add_option("NAME", arguments_.name, "The file is NAME.toml")->required()->type_name("");
        fresh
            .add_option(
                "--from", arguments_.base,
                "One of " + join(shipped_experiment_names(), ", ") + "; by default NAME if it is one, and else walk")
            ->type_name("EXPERIMENT");
        words_["new"].choices["--from"] = shipped_experiment_names();

        CLI::App& completion = command(
            "completion", [this](const Arguments&) { return print_completion(); },
            "Print the script that completes commands, flags and keys", "source <(phasmid completion bash)");
        add_choice(completion, "SHELL", arguments_.topic, "The shell", {"bash"});
    }

    void add_run_commands() {
        CLI::App& run = command("run", run_command, "Evolve creatures as an experiment file says",
                                "phasmid run walk.toml --seed 7 --set world.gravity=1.62 --out runs/moon");
        run.add_option("EXPERIMENT", arguments_.experiments,
                       "A .toml or .sim file of settings; a later one changes an earlier")
            ->required()
            ->type_name("");
        run.add_option("-o,--out,--output", arguments_.folder,
                       "A new folder for the run; by default, the next free runs/NAME-N")
            ->type_name("DIR");
        add_job_options(run);
        add_opponents(run);
        add_settings(run);

        CLI::App& resume =
            command("resume", resume_command, "Go on with a run that was stopped, or extend a finished one",
                    "phasmid resume runs/walk-1 --set search.evaluations=200000");
        resume.add_option("DIR", arguments_.folder, "The run's folder")->required()->type_name("");
        add_job_options(resume);
        add_settings(resume);
    }

    void add_shard(CLI::App& to) {
        const auto read = [this](const std::string& text) {
            const std::vector<std::string_view> sides = split(text, '/');
            const std::int64_t number = parse_integer(sides.front()).value_or(-1);
            const std::int64_t count = parse_integer(sides.back()).value_or(0);
            if (sides.size() != 2 || number < 0 || number > count || count < 1 || count > 1000000)
                throw CLI::ValidationError("--shard", "needs K/N with K from 1 to N, such as 2/8, not " + text);
            arguments_.shard = {static_cast<int>(number == 0 ? count : number), static_cast<int>(count)};
        };
        to.add_option_function<std::string>("--shard", read, "Do only share K of N, from 1 to N; 0 stands for N")
            ->type_name("K/N");
    }

    void add_sweep_commands() {
        CLI::App& sweep = command("sweep", sweep_command, "Run several settings with several seeds each, or go on",
                                  "phasmid sweep compare.toml --out runs/compare --shard 2/8");
        sweep.add_option("SWEEP", arguments_.sweep, "A .toml file of arms, a grid and seeds; or a sweep's folder")
            ->required()
            ->type_name("");
        sweep.add_option("-o,--out,--output", arguments_.folder, "The sweep's folder; by default, runs/NAME")
            ->type_name("DIR");
        add_shard(sweep);
        add_job_options(sweep);
        add_opponents(sweep);
        add_settings(sweep);

        CLI::App& report = command("report", report_command, "Make one HTML page of charts and statistics",
                                   "phasmid report runs/compare -o compare.html --figures figures");
        report.add_option("DIR", arguments_.inputs, "The folder of a run or of a sweep")->required()->type_name("");
        report.add_option("-o,--out,--output", arguments_.output, "The page to write")->required()->type_name("FILE");
        report.add_option("--figures", arguments_.figures, "Also write each chart as SVG, and its data as CSV, here")
            ->type_name("DIR");
        add_threads(report);
    }

    void add_size(CLI::App& to, const std::string& help) {
        const auto read = [this](const std::string& text) {
            const std::vector<std::string_view> sides = split(text, 'x');
            const std::int64_t width = parse_integer(sides.front()).value_or(0);
            const std::int64_t height = parse_integer(sides.back()).value_or(0);
            if (sides.size() != 2 || std::min(width, height) < 16 || std::max(width, height) > 8192) {
                throw CLI::ValidationError("--size", "needs a width and a height from 16 to 8192, such as 1280x720");
            }
            arguments_.picture.width = static_cast<int>(width);
            arguments_.picture.height = static_cast<int>(height);
        };
        to.add_option_function<std::string>("--size", read, help)->type_name("WxH");
    }

    void add_picture_commands() {
        Picture& picture = arguments_.picture;
        CLI::App& view = command("view", view_command, "Open the studio: watch, edit and evolve creatures",
                                 "phasmid view runs/walk-1");
        add_inputs(view, false);
        add_size(view, "Of the window, before scaling; 1280x720 by default");
        add_number(view, "--scale", picture.scale, "Of text and controls; by default, the display's", 0.5, 4.0);
        add_opponents(view);
        add_settings(view);

        CLI::App& render = command("render", render_command, "Make a picture or a video of a creature, with no display",
                                   "phasmid render runs/walk-1 -o walk.gif --time 2 --duration 4 --trail");
        add_inputs(render);
        render.add_option("-o,--out,--output", arguments_.output, "A .png, .gif or .mp4 file")
            ->required()
            ->type_name("FILE");
        add_size(render, "In pixels; 1280x720 by default, and 640x360 for a GIF");
        add_number(render, "--time", picture.time, "Seconds into the trial at which to look, or to start", 0.0,
                   86400.0);
        add_number(render, "--duration", picture.duration,
                   "Seconds of video; by default the rest of the trial, and 5 for a GIF", 0.01, 3600.0);
        add_number(render, "--fps", picture.frames_per_second,
                   "Frames a second; 30 by default. For a GIF 25, and at most 50", 1, 240);
        add_number(render, "--yaw", picture.yaw, "The camera's direction from the creature, in degrees from the x axis",
                   -360.0, 360.0);
        add_number(render, "--pitch", picture.pitch, "Its angle above the horizon, in degrees", -90.0, 90.0);
        add_number(render, "--distance", picture.distance, "Its distance, in metres", 0.5, 2000.0);
        render.add_flag("--fixed", picture.fixed, "Keep the camera still, rather than following");
        render.add_flag("--plain", picture.sticks, "Show the plain sticks with their muscles and receptors, on a grid");
        render.add_flag("--axes", picture.axes, "The same, with each part's X (red), Y (green) and Z (blue)");
        render.add_flag("--trail", picture.trail, "Show the path of the centre of mass");
        render.add_flag("--centre", picture.centre, "Show the centre of mass");
        render.add_flag("--contacts", picture.contacts, "Ring the parts that touch the ground");
        add_opponents(render);
        add_settings(render);
    }

    void add_measuring_commands() {
        CLI::App& eval = command("eval", eval_command, "Simulate creatures and print their measures and fitness",
                                 "phasmid eval runs/walk-1 --pick 0 --set physics.solver=stock --json");
        add_inputs(eval);
        add_json(eval);
        add_opponents(eval);
        add_settings(eval);

        CLI::App& audit =
            command("audit", audit_command, "Check that a result survives finer physics and disturbed starts",
                    "phasmid audit runs/walk-1 --pick 0");
        add_inputs(audit);
        add_json(audit);
        add_opponents(audit);
        add_settings(audit);

        CLI::App& match = command("match", match_command, "Play each creature against each other, and print the table",
                                  "phasmid match runs/sumo-1 runs/sumo-2 champions.gen");
        match
            .add_option("INPUT", arguments_.inputs,
                        "Genotypes, files of them and runs. Among several, a run gives only its champion")
            ->required()
            ->type_name("");
        add_json(match);
        add_settings(match);

        CLI::App& trace = command("trace", trace_command, "Print one creature's life, step by step, as CSV",
                                  "phasmid trace 'XX[Sin][|,-1:0.3]' --steps 120 --parts");
        add_inputs(trace);
        add_number(trace, "--steps", arguments_.steps, "Steps of 1/60 s; by default, the whole trial", 0, 100000000);
        trace.add_flag("--parts", arguments_.parts, "Add the position of every part");
        trace.add_flag("--velocities", arguments_.velocities, "Add the velocity of every part");
        trace.add_flag("--contacts", arguments_.contacts, "Add whether each part touches the ground or an object");
        add_output(trace);
        add_opponents(trace);
        add_settings(trace);
    }

    void add_genotype_commands() {
        CLI::App& check = command("check", check_command, "Read genotypes and explain what they grow",
                                  "phasmid check 'X(X[G],X[Sin][TanH,-1:2,-2:0.5][|,-1:1])'");
        add_inputs(check);
        add_json(check);
        add_settings(check);

        CLI::App& mutate = command("mutate", mutate_command, "Print mutants, as a gene pool",
                                   "phasmid mutate 'X(X,X)' --count 5 --seed 3 | phasmid eval -");
        add_inputs(mutate);
        add_number(mutate, "--count", arguments_.count, "Mutants of each genotype; 10 by default", 0, 10000000);
        add_number(mutate, "--mutations", arguments_.mutations, "Changes in each mutant; 1 by default", 1, 1000000);
        add_output(mutate);
        add_settings(mutate);

        CLI::App& convert =
            command("convert", convert_command,
                    "Write f0, a brain for Graphviz, a body for MuJoCo, a life as glTF or a web page, a mind, or TOML",
                    "phasmid convert runs/walk-1 --pick 0 --to dot | dot -Tsvg > brain.svg");
        add_inputs(convert);
        add_choice(convert, "--to", arguments_.format, "The format to write",
                   {"f0", "dot", "mjcf", "gltf", "html", "mind", "toml"});
        add_output(convert);
        add_settings(convert);

        CLI::App& reference =
            command("reference", reference_command, "List all settings, measures, census columns or node classes",
                    "phasmid reference settings");
        add_choice(reference, "TOPIC", arguments_.topic, "What to list", {"settings", "measures", "census", "nodes"});
    }

    CLI::App app_{"Phasmid evolves the bodies and brains of 3D stick creatures.", "phasmid"};
    Arguments arguments_;
    std::map<const CLI::App*, Action> actions_;
    std::map<std::string, CommandWords> words_;
};

}  // namespace
}  // namespace phasmid

int main(int argc, char** argv) {
    using namespace phasmid;
    if (const Status known = check_instructions(); !known) return static_cast<int>(complain(known.error()));
    Signals signals;
    const ReadLog inputs_read;
    Exit status = Grammar{signals, inputs_read}.dispatch({argv + 1, argv + argc});
    signals.finish();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = complain({.message = "cannot write to standard output"});
    return static_cast<int>(status);
}
