#include "cli/selection.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"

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

Selection select_specimens(const Arguments& arguments) {
    Result<Inputs> inputs = load_inputs(arguments.inputs, arguments.layers);
    if (!inputs) return {.status = complain(inputs.error())};

    Selection selection{std::move(inputs->specimens)};
    warn(inputs->warnings);
    for (const Diagnostic& error : inputs->errors) selection.status = complain(error);
    if (!arguments.pick || selection.specimens.empty()) return selection;

    Result<Specimen> picked = pick_specimen(selection.specimens, *arguments.pick);
    if (!picked) return {.status = complain(picked.error())};
    return {{std::move(*picked)}, selection.status};
}

}  // namespace phasmid
