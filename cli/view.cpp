// The commands that need the viewer, which a build can leave out.
#include <algorithm>

#include "base/format.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/run/ecosystem_opening.h"

#ifdef PHASMID_VIEWER
#include "engine/run/ecosystem_run.h"
#include "render/play/film.h"
#include "render/play/video.h"
#include "render/studio/studio.h"
#endif

namespace phasmid {

#ifdef PHASMID_VIEWER

Exit view_command(const Arguments& arguments) {
    Arguments all = arguments;
    all.pick.reset();
    // An experiment file is for the Evolve panel, as when it is dropped on the window.

    std::ranges::copy_if(arguments.inputs, std::back_inserter(all.layers.experiments), is_settings_file);
    std::erase_if(all.inputs, is_settings_file);
    // A world is worth a look even when all in it are dead.
    const bool is_world = all.inputs.size() == 1 && holds_world(all.inputs.front()) && !arguments.pick;
    std::vector<Diagnostic> notes;
    Status status;
    if (is_world) status = open_world(all.inputs.front(), all.layers).map([](const LivingWorld&) {});
    if (all.inputs.empty()) status = all.layers.applied_to({}, &notes).map([](const Settings&) {});
    warn(notes);
    if (!status) return complain(status.error());
    Selection selection = is_world ? Selection{} : select_inputs(all, std::nullopt);
    if (selection.inputs.empty() && selection.status != Exit::done) return selection.status;

    StudioOptions options{.arguments = all.inputs,
                          .layers = all.layers,
                          .later_layers = arguments.layers,
                          .threads = arguments.threads,
                          .stop = arguments.signals->defer(Signals::Care::keeps)};
    if (arguments.pick) {
        const Result<Input> picked = pick_input(selection.inputs, *arguments.pick);
        if (!picked) return complain(picked.error());
        options.picked = *picked;
    }
    const Picture& picture = arguments.picture;
    options.inputs = std::move(selection.inputs);
    options.width = picture.width.value_or(options.width);
    options.height = picture.height.value_or(options.height);
    options.scale = picture.scale.value_or(0);
    const Result<double> ended = run_studio(std::move(options));
    return ended ? selection.status : complain(ended.error());
}

Exit render_command(const Arguments& arguments) {
    Selection selection = select_inputs(arguments, Job::life);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;

    const Picture& p = arguments.picture;
    const Shot shot{p.width,
                    p.height,
                    p.time.value_or(0),
                    p.duration,
                    p.frames_per_second,
                    p.yaw,
                    p.pitch,
                    p.distance,
                    !p.fixed,
                    {.axes = p.axes, .trail = p.trail, .centre = p.centre, .contacts = p.contacts, .sticks = p.sticks}};
    const Settings& settings = *selection.inputs.front().settings;
    if (arguments.output.ends_with(".gif") && p.frames_per_second > most_gif_frames_per_second)
        say(fmt::format("warning: a GIF can show at most {} frames a second, so it gets that\n",
                        most_gif_frames_per_second));
    const Status status =
        film(*model, settings.simulation, settings.seed, shot,
             {arguments.output, arguments.inputs_read->files(), arguments.signals->defer(Signals::Care::tidies)});
    return status ? selection.status : complain(status.error());
}

#else

Exit view_command(const Arguments& /*arguments*/) {
    return complain(
        {.message = "this Phasmid was built without its viewer",
         .hint = "scripts/phasmid installs the graphics libraries and builds it, unless PHASMID_VIEWER is OFF"});
}

Exit render_command(const Arguments& arguments) {
    return view_command(arguments);
}

#endif

}  // namespace phasmid
