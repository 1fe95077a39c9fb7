#include "render/studio/state/winners.h"

#include <algorithm>
#include <filesystem>
#include <span>

#include "base/file.h"
#include "base/text.h"
#include "engine/store/folder.h"
#include "engine/store/layout.h"
#include "render/studio/state/editing/document.h"

namespace phasmid {
namespace {

std::optional<double> number(const Input& input, std::string_view key) {
    const Field* field = input.entry.object.find(key);
    return field != nullptr ? parse_real(trim(field->value)) : std::nullopt;
}

/// Each was born after the next one, under the same settings, and is fitter. With rounds, settings and scores differ
/// and the chosen one comes first, so only a long line of births in order tells them from a collection.
bool are_champions(std::span<const Input> file) {
    const auto is_from_run = [&](const Input& input) {
        return credit_of(input.entry).name != input.name && number(input, "num") && number(input, "gnum") &&
               !number(input, "species") && !number(input, "objective1");
    };
    const auto breaks_line = [&](const Input& one, const Input& next) {
        return one.settings != next.settings || number(one, "num") <= number(next, "num") ||
               number(one, "fitness") < number(next, "fitness");
    };
    if (!std::ranges::all_of(file, is_from_run)) return false;
    constexpr std::size_t long_line = 6;
    const bool is_long =
        file.size() >= long_line || std::filesystem::path{file[0].entry.object.file}.filename() == run_file::best;
    const auto birth = [](const Input& input) { return number(input, "num"); };
    return (is_long && std::ranges::is_sorted(file.subspan(1), std::greater{}, birth)) ||
           std::ranges::adjacent_find(file, breaks_line) == file.end();
}

std::string owner_of(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    return decode_text((file.filename() == run_file::best ? whole.parent_path().filename() : file.stem()).string());
}

}  // namespace

std::vector<std::string> entries_in(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
        std::string ending = entry.path().extension().string();
        std::ranges::transform(ending, ending.begin(), to_lower);
        const bool is_entry =
            entry.is_directory(ignored) ? is_run_folder(entry.path()) : ending == ".gen" || ending == ".txt";
        if (is_entry && !entry.path().filename().string().starts_with('.')) paths.push_back(entry.path().string());
    }
    std::ranges::sort(paths);
    return paths;
}

Input winner_of(std::vector<Input> inputs) {
    const auto fitness = [](const Input& one) { return number(one, "fitness"); };
    Input winner = std::move(are_champions(inputs) ? inputs.front() : *std::ranges::max_element(inputs, {}, fitness));
    const std::string owner = owner_of(winner.entry.object.file);
    const Credit credit = credit_of(winner.entry);
    winner.name = credit.name.empty() || credit.name == untitled ? owner : credit.name;
    return winner;
}

std::string author_in_race(const Input& runner) {
    const std::string author = credit_of(runner.entry).author;
    std::error_code ignored;
    const bool has_file = std::filesystem::exists(runner.entry.object.file, ignored);
    return author.empty() && has_file && owner_of(runner.entry.object.file) != runner.name
               ? owner_of(runner.entry.object.file)
               : author;
}

std::vector<Input> keep_winners(std::vector<Input> inputs) {
    std::vector<Input> kept;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const std::string file = first->entry.object.file;
        const auto end = std::find_if(first, inputs.end(), [&](const Input& s) { return s.entry.object.file != file; });
        const bool is_history = !file.empty() && are_champions({first, end});
        if (is_history) *first = winner_of({*first});
        std::move(first, is_history ? first + 1 : end, std::back_inserter(kept));
        first = end;
    }
    return kept;
}

}  // namespace phasmid
