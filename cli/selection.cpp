#include "cli/selection.h"

#include <set>

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/run/tournament.h"
#include "engine/settings/unread.h"

namespace phasmid {

bool Selection::accept(const Result<Model>& model) {
    if (model) {
        warn(model->warnings);
    } else {
        status = complain(model.error());
    }
    return model.has_value();
}

std::optional<Model> Selection::first_model() {
    if (inputs.empty()) return std::nullopt;
    if (inputs.size() > 1) {
        say(fmt::format("Taking \"{}\", the first of {}; --pick chooses another.\n", printable(inputs.front().name),
                        inputs.size()));
    }
    Result<Model> model = inputs.front().grow();
    return accept(model) ? std::optional{std::move(*model)} : std::nullopt;
}

namespace {

Status check_settings(std::span<const Input> inputs, Job job) {
    std::vector<const Settings*> all;
    std::set<const Settings*> seen;
    std::set<std::string> functions;
    std::vector<Diagnostic> warnings;
    for (const Input& input : inputs) {
        if (!seen.insert(input.settings.get()).second) continue;
        all.push_back(input.settings.get());
        const std::string& function = all.back()->fitness_function;
        if (function.empty() || !read_by::scores.include(job) || !functions.insert(function).second) continue;
        warnings.push_back(
            {.message = fmt::format("fitness came from the Python function {}, so there is none here", function),
             .hint = "--set fitness.maximize=FORMULA gives one"});
    }
    return check_given(all, job, warnings).map([&] { warn(warnings); });
}

}  // namespace

Selection select_inputs(const Arguments& arguments, std::optional<Job> job) {
    Result<LoadedInputs> loaded = load_inputs(arguments.inputs, arguments.layers);
    if (!loaded) return {.status = complain(loaded.error())};
    Selection selection{std::move(loaded->inputs)};
    warn(loaded->warnings);
    for (const Diagnostic& error : loaded->errors) selection.status = complain(error);
    if (arguments.pick && !selection.inputs.empty()) {
        Result<Input> picked = pick_input(selection.inputs, *arguments.pick);
        if (!picked) return {.status = complain(picked.error())};
        selection.inputs = {std::move(*picked)};
    }
    const Status status = job ? check_settings(selection.inputs, *job) : Status{};
    return status ? std::move(selection) : Selection{.status = complain(status.error())};
}

Status take_opponents(Arguments& arguments) {
    if (!arguments.against) return {};
    Result<LoadedInputs> loaded = load_inputs({&*arguments.against, 1}, {});
    if (!loaded) return pass_on(loaded);
    if (!loaded->errors.empty()) return tl::unexpected(loaded->errors.front());
    if (arguments.pick_opponent) {
        const Result<Input> picked = pick_input(loaded->inputs, *arguments.pick_opponent);
        if (!picked) return pass_on(picked);
        loaded->inputs = {*picked};
    }
    return opponents_assignment(loaded->inputs, loaded->warnings).map([&](std::string assignment) {
        warn(loaded->warnings);
        arguments.layers.assignments_place = arguments.layers.assignments.empty() ? "--against" : "--set or --against";
        arguments.layers.assignments.push_back(std::move(assignment));
    });
}

}  // namespace phasmid
