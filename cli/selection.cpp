#include "cli/selection.h"

#include <set>

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/run/settings/unread.h"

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
    if (specimens.empty()) return std::nullopt;
    if (specimens.size() > 1) {
        say(fmt::format("Taking \"{}\", the first of {}; --pick chooses another.\n", printable(specimens.front().name),
                        specimens.size()));
    }
    Result<Model> model = specimens.front().grow();
    return accept(model) ? std::optional{std::move(*model)} : std::nullopt;
}

namespace {

Status check_settings(std::span<const Specimen> specimens, Job job) {
    std::vector<const Settings*> all;
    std::set<const Settings*> seen;
    std::set<std::string> functions;
    std::vector<Diagnostic> warnings;
    for (const Specimen& specimen : specimens) {
        if (!seen.insert(specimen.settings.get()).second) continue;
        all.push_back(specimen.settings.get());
        const std::string& function = all.back()->fitness_function;
        if (function.empty() || !read_by::scores.include(job) || !functions.insert(function).second) continue;
        warnings.push_back(
            {.message = fmt::format("fitness came from the Python function {}, so there is none here", function),
             .hint = "--set fitness.maximize=FORMULA gives one"});
    }
    return check_given(all, job, warnings).map([&] { warn(warnings); });
}

}  // namespace

Selection select_specimens(const Arguments& arguments, std::optional<Job> job) {
    Result<Inputs> inputs = load_inputs(arguments.inputs, arguments.layers);
    if (!inputs) return {.status = complain(inputs.error())};
    Selection selection{std::move(inputs->specimens)};
    warn(inputs->warnings);
    for (const Diagnostic& error : inputs->errors) selection.status = complain(error);
    if (arguments.pick && !selection.specimens.empty()) {
        Result<Specimen> picked = pick_specimen(selection.specimens, *arguments.pick);
        if (!picked) return {.status = complain(picked.error())};
        selection.specimens = {std::move(*picked)};
    }
    const Status status = job ? check_settings(selection.specimens, *job) : Status{};
    return status ? std::move(selection) : Selection{.status = complain(status.error())};
}

}  // namespace phasmid
