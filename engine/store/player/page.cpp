#include "engine/store/player/page.h"

#include "base/format.h"
#include "base/markup.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/store/player/recording.h"

namespace phasmid {
namespace {

// These are `player_script`, `player_digest` and `player_style`.
#include "player.inc"

Markup list_measures(const Recording& life) {
    const Measures& measures = life.measures;
    const auto row = [](std::string_view name, double value, std::string_view unit) {
        return element("div", element("dt", name) + element("dd", fmt::format("{} {}", readable(value, 3), unit)));
    };
    Markup rows = row("Speed", measures.speed, "m/s") + row("Displacement", measures.displacement, "m") +
                  row("Life", measures.lifespan * step_seconds, "s") +
                  row("Off the ground", 100 * measures.airborne, "%");
    if (measures["eaten"] > 0) rows += row("Eaten", measures["eaten"], "");
    return element("dl", rows + row("Parts", measures.parts, "") + row("Neurons", measures.neurons, ""));
}

}  // namespace

std::string player_script_source() {
    return fmt::format("'sha256-{}'", base64({player_digest, sizeof player_digest - 1}));
}

Result<std::string> write_life_page(const Model& model, const Credit& credit, std::string_view genotype,
                                    const SimulationSettings& settings, std::uint64_t seed,
                                    std::vector<Diagnostic>& notes) {
    if (model.parts.empty()) return fail(fmt::format("\"{}\" has no body to show", printable(credit.name)));
    const Result<Recording> life = record_life(model, settings, seed);
    if (!life) return pass_on(life);
    if (!life->ending.empty()) notes.push_back({.message = life->ending});

    const Markup stage =
        element("canvas", {{"aria-label", "The creature's life. Drag to orbit."}, {"data-life", life->json}}, "") +
        element("nav", element("button", {{"id", "play"}}, "Pause") +
                           leaf("input", {{"type", "range"}, {"aria-label", "Time"}, {"value", 0.0}}) +
                           element("output", ""));
    const Markup about = element("h1", credit.name) +
                         (credit.author.empty() ? Markup{} : element("p", {{"id", "author"}}, "by " + credit.author)) +
                         list_measures(*life) + element("button", {{"id", "copy"}}, "Copy the genotype") +
                         element("pre", element("code", genotype));
    const Markup body =
        element("main", stage) + element("aside", about) + element("script", Markup::verbatim(player_script));
    return html_document(credit.name, fmt::format("Phasmid {}", version()), "script-src " + player_script_source(),
                         player_style, body);
}

}  // namespace phasmid
