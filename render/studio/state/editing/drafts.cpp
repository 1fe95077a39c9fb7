#include "render/studio/state/editing/drafts.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/format.h"
#include "base/output.h"
#include "genotype/pool/source.h"
#include "render/studio/state/editing/file_names.h"

namespace phasmid {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view open_ending = ".open.gen";

}  // namespace

fs::path Drafts::usual_folder() {
    const char* state = std::getenv("XDG_STATE_HOME");
    const char* home = std::getenv("HOME");
    const fs::path base =
        state != nullptr && *state != '\0' ? fs::path{state} : fs::path{home != nullptr ? home : "."} / ".local/state";
    return base / "phasmid/drafts";
}

Status Drafts::keep(const PoolEntry& entry) {
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    if (current_.empty()) current_ = new_path();
    return write_file(current_, write_gene_pool({&entry, 1}));
}

bool Drafts::is_taken() const {
    std::error_code ignored;
    return !current_.empty() && !fs::exists(current_, ignored);
}

void Drafts::discard() {
    std::error_code ignored;
    if (!current_.empty()) fs::remove(std::exchange(current_, {}), ignored);
}

void Drafts::shelve() {
    if (current_.empty()) return;
    std::error_code ignored;
    const std::string name = std::exchange(current_, {}).string();
    fs::rename(name, name.substr(0, name.size() - open_ending.size()) + ".gen", ignored);
}

std::vector<fs::path> Drafts::list() const {
    std::vector<fs::path> paths;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_, ignored}) {
        if (entry.path().extension() == ".gen" && entry.path() != current_) paths.push_back(entry.path());
    }
    std::ranges::sort(paths, std::greater{});
    return paths;
}

std::optional<fs::path> Drafts::left_open() const {
    const std::vector<fs::path> paths = list();
    const auto found =
        std::ranges::find_if(paths, [](const fs::path& path) { return path.string().ends_with(open_ending); });
    return found == paths.end() ? std::nullopt : std::optional{*found};
}

Result<PoolEntry> Drafts::recover(const fs::path& path) {
    const Result<GenePool> pool = read_source(path.string());
    if (!pool) return pass_on(pool);
    if (pool->entries.empty()) return fail(fmt::format("{} holds no genotype", path.string()));
    shelve();
    // It gets a name of its own, in case another studio is still writing to the old one.
    std::error_code ignored;
    fs::rename(path, current_ = new_path(), ignored);
    return pool->entries.front();
}

fs::path Drafts::new_path() const {
    return folder_ / (time_stamp() + std::string{open_ending});
}

}  // namespace phasmid
