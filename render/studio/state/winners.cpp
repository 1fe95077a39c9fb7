#include "render/studio/state/winners.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/file.h"
#include "base/text.h"
#include "engine/store/exports.h"
#include "engine/store/layout.h"
#include "render/studio/state/editing/document.h"

namespace phasmid {
namespace {

std::optional<double> number(const Input& input, std::string_view key) {
    const Field* field = input.entry.object.find(key);
    return field != nullptr ? parse_real(trim(field->value)) : std::nullopt;
}

bool is_champion(const Input& input) {
    const std::optional<double> champion = number(input, champion_field);
    return champion && champion == number(input, "num");
}

/// Leaves out the former champions of each run whose present one is among them.
void drop_former_champions(std::vector<Input>& inputs) {
    std::set<std::pair<std::string, double>> present;
    for (const Input& input : inputs)
        if (is_champion(input)) present.emplace(input.entry.object.file, *number(input, champion_field));
    std::erase_if(inputs, [&](const Input& input) {
        const std::optional<double> champion = number(input, champion_field);
        return champion && !is_champion(input) && present.contains({input.entry.object.file, *champion});
    });
}

std::string owner_of(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    return decode_text((file.filename() == run_file::best ? whole.parent_path().filename() : file.stem()).string());
}

void name_winner(Input& winner) {
    const std::string name = credit_of(winner.entry).name;
    winner.name = name.empty() || name == untitled ? owner_of(winner.entry.object.file) : name;
}

}  // namespace

Input winner_of(std::vector<Input> inputs) {
    drop_former_champions(inputs);
    Input winner = *std::ranges::max_element(inputs, {}, [](const Input& one) { return number(one, "fitness"); });
    name_winner(winner);
    return winner;
}

std::string author_in_race(const Input& runner) {
    std::string author = credit_of(runner.entry).author;
    std::error_code ignored;
    if (!author.empty() || !std::filesystem::exists(runner.entry.object.file, ignored)) return author;
    const std::string owner = owner_of(runner.entry.object.file);
    return owner == runner.name ? "" : owner;
}

std::vector<Input> keep_winners(std::vector<Input> inputs) {
    drop_former_champions(inputs);
    std::map<std::string, int> counts;
    for (const Input& input : inputs) ++counts[input.entry.object.file];
    for (Input& input : inputs) {
        const std::string& file = input.entry.object.file;
        if (is_champion(input) && !file.empty() && counts[file] == 1) name_winner(input);
    }
    return inputs;
}

}  // namespace phasmid
