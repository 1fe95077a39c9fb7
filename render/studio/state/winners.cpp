#include "render/studio/state/winners.h"

#include <algorithm>
#include <filesystem>
#include <span>

#include "base/file.h"
#include "base/text.h"
#include "engine/store/layout.h"

namespace phasmid {
namespace {

/// Each was born after the next one, under the same settings, and is fitter.
bool are_champions(std::span<const Input> file) {
    const auto number = [](const Input& input, std::string_view key) {
        const Field* field = input.entry.object.find(key);
        return field != nullptr ? parse_real(trim(field->value)) : std::nullopt;
    };
    const auto is_from_run = [&](const Input& input) {
        return input.name.starts_with("creature ") && number(input, "num") && number(input, "gnum") &&
               !number(input, "species") && !number(input, "objective1");
    };
    const auto breaks_line = [&](const Input& one, const Input& next) {
        return one.settings != next.settings || number(one, "num") <= number(next, "num") ||
               number(one, "fitness") < number(next, "fitness");
    };
    return std::ranges::all_of(file, is_from_run) && std::ranges::adjacent_find(file, breaks_line) == file.end();
}

std::string owner_of(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    return decode_text((file.filename() == run_file::best ? whole.parent_path().filename() : file.stem()).string());
}

}  // namespace

std::vector<Input> keep_winners(std::vector<Input> inputs) {
    std::vector<Input> kept;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const std::string file = first->entry.object.file;
        const auto end = std::find_if(first, inputs.end(), [&](const Input& s) { return s.entry.object.file != file; });
        const bool is_history = !file.empty() && are_champions({first, end});
        if (is_history) first->name = owner_of(file);
        std::move(first, is_history ? first + 1 : end, std::back_inserter(kept));
        first = end;
    }
    return kept;
}

}  // namespace phasmid
