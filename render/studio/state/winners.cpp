#include "render/studio/state/winners.h"

#include <algorithm>
#include <filesystem>
#include <span>

#include "base/file.h"
#include "base/text.h"
#include "engine/run/record/layout.h"

namespace phasmid {
namespace {

/// Each was born after the next one, under the same settings, and is fitter.
bool are_champions(std::span<const Specimen> file) {
    const auto number = [](const Specimen& specimen, std::string_view key) {
        const Field* field = specimen.entry.object.find(key);
        return field != nullptr ? parse_real(trim(field->value)) : std::nullopt;
    };
    const auto is_from_run = [&](const Specimen& specimen) {
        return specimen.name.starts_with("creature ") && number(specimen, "num") && number(specimen, "gnum") &&
               !number(specimen, "species") && !number(specimen, "objective1");
    };
    const auto breaks_line = [&](const Specimen& one, const Specimen& next) {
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

std::vector<Specimen> keep_winners(std::vector<Specimen> specimens) {
    std::vector<Specimen> kept;
    for (auto first = specimens.begin(); first != specimens.end();) {
        const std::string file = first->entry.object.file;
        const auto end =
            std::find_if(first, specimens.end(), [&](const Specimen& s) { return s.entry.object.file != file; });
        const bool is_history = !file.empty() && are_champions({first, end});
        if (is_history) first->name = owner_of(file);
        std::move(first, is_history ? first + 1 : end, std::back_inserter(kept));
        first = end;
    }
    return kept;
}

}  // namespace phasmid
