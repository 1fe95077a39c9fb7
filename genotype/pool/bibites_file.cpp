#include "genotype/pool/bibites_file.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/f0/writer.h"

namespace phasmid {
namespace {

constexpr std::string_view zip_mark = "PK\3\4";

}  // namespace

bool is_bibites_file(std::string_view text, const std::string& file) {
    return trim(text).starts_with('{') || text.starts_with(zip_mark) || file.ends_with(".bb8");
}

Result<GenePool> read_bibites_file(std::string_view text, const std::string& file) {
    if (text.starts_with(zip_mark)) {
        return fail(fmt::format("{} is a zip archive", file),
                    "if it is a world saved by The Bibites, unpack it and give the folder");
    }
    if (trim(text).empty()) return fail(fmt::format("{} is empty", file));
    const Result<SavedBrain> saved = read_saved_brain(text);
    if (!saved) return tl::unexpected(locate(saved.error(), text, {file}));

    const std::string name = std::filesystem::path{file}.stem().string();
    PoolEntry entry = make_entry(name.empty() ? "Bibite" : name, write_f0(model_of(*saved)));
    const auto disabled = std::ranges::count(saved->synapses, false, &SavedBrain::Synapse::is_enabled);
    entry.object.file = file;
    entry.object.set("info", fmt::format("A brain from The Bibites {}{}.", saved->has_biases ? "0.6" : "0.4 or 0.5",
                                         disabled > 0 ? ", less its " + counted(disabled, "disabled synapse") : ""));
    GenePool pool;
    pool.entries.push_back(std::move(entry));
    for (const Diagnostic& warning : saved->warnings) pool.warnings.push_back(locate(warning, text, {file}));
    return pool;
}

}  // namespace phasmid
