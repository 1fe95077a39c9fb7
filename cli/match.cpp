#include <numeric>

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/run/tournament.h"
#include "engine/store/layout.h"

namespace phasmid {
namespace {

/// A run that is alone gives its champions of all ages. Among others it gives the last, under the run's name.
Result<std::vector<Input>> gather_players(const Arguments& arguments) {
    std::vector<Input> players;
    for (const std::string& argument : arguments.inputs) {
        Result<LoadedInputs> loaded = load_inputs({&argument, 1}, arguments.layers);
        if (!loaded) return pass_on(loaded);
        warn(loaded->warnings);
        if (!loaded->errors.empty()) return tl::unexpected(loaded->errors.front());
        std::vector<Input>& own = loaded->inputs;
        if (arguments.inputs.size() > 1 && is_run_folder(argument) && !own.front().settings->ecosystem.is_on()) {
            own.resize(1);
            own.front().name = argument;
        }
        std::ranges::move(own, std::back_inserter(players));
    }
    return players;
}

std::string table_of(std::span<const Input> players, std::span<const std::vector<BoutCount>> results) {
    std::vector<BoutCount> totals(results.size());
    std::ranges::transform(results, totals.begin(), [](const std::vector<BoutCount>& row) { return total_of(row); });
    std::vector<std::size_t> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return totals[i].share(); });
    std::vector<std::vector<std::string>> rows{{"name", "wins", "draws", "losses", "points"}};
    for (const std::size_t i : order) {
        const BoutCount& total = totals[i];
        rows.push_back({players[i].name, std::to_string(total.wins), std::to_string(total.draws),
                        std::to_string(total.losses), fmt::format("{:.0f}%", 100 * total.share())});
    }
    const std::int64_t spoilt = total_of(totals).spoilt / 2;
    if (spoilt > 0)
        say(fmt::format("{} ended as a draw because a body tore or did not fit.\n", counted(spoilt, "bout")));
    return tabulate(rows);
}

}  // namespace

Exit match_command(const Arguments& arguments) {
    const Result<std::vector<Input>> players = gather_players(arguments);
    const Result<std::vector<Model>> models =
        players.and_then([](const std::vector<Input>& all) { return grow_players(all); });
    if (!models) return complain(models.error());
    for (const Model& model : *models) warn(model.warnings);
    std::vector<Diagnostic> notes;
    const Result<Settings> settings = contest_for(*players, arguments.layers, notes);
    warn(notes);
    if (!settings) return complain(settings.error());

    const std::vector<std::vector<BoutCount>> results = play_round_robin(*models, *settings, {arguments.threads});
    for (std::size_t i = 0; arguments.json && i < results.size(); ++i)
        print(standing_json((*players)[i], results[i]) + "\n");
    if (!arguments.json) print(table_of(*players, results));
    return Exit::done;
}

}  // namespace phasmid
