#include "genotype/pool/source.h"

#include <algorithm>
#include <filesystem>

#include "base/file.h"
#include "base/format.h"
#include "genotype/genotype.h"
#include "genotype/pool/mind_file.h"

namespace phasmid {
bool looks_like_path(std::string_view text) {
    if (text.starts_with("//") || text.starts_with("/*") || text.find('\n') != std::string_view::npos) return false;
    return text.substr(0, text.find('[')).find_first_of("./") != std::string_view::npos;
}

bool names_file(const std::string& text, const std::filesystem::path& folder) {
    std::error_code ignored;
    return looks_like_path(text) || (std::filesystem::exists(folder / text, ignored) && !parse_genotype(text));
}

Result<GenePool> read_pool_file(const std::string& path) {
    Result<std::string> bytes = read_bytes(path);
    if (!bytes) return pass_on(bytes);
    if (is_creatures_genome(*bytes)) return read_creatures_file(*bytes, path);
    return read_gene_pool(decode_text(*bytes), path);
}

std::optional<GenePool> read_bibites_folder(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (const std::string_view inner : {"", "bibites", "eggs"}) {
        for (std::filesystem::directory_iterator item{folder / inner, error}; !error && item != end(item);
             item.increment(error)) {
            if (item->path().extension() == ".bb8" && !item->path().filename().string().starts_with("._"))
                paths.push_back(item->path().string());
        }
    }
    if (paths.empty()) return std::nullopt;
    std::ranges::sort(paths);
    GenePool all;
    for (const std::string& path : paths) {
        Result<GenePool> one = read_pool_file(path);
        if (!one) one = GenePool{.warnings = {one.error()}};
        std::ranges::move(one->entries, std::back_inserter(all.entries));
        for (Diagnostic& warning : one->warnings) add_warning(all.warnings, std::move(warning));
    }
    return all;
}

Result<GenePool> read_source(const std::string& genotype_or_path) {
    if (names_file(genotype_or_path)) return read_pool_file(genotype_or_path);
    Result<GenePool> pool = read_gene_pool(decode_text(genotype_or_path), "");
    if (std::error_code ignored; pool && std::filesystem::exists(genotype_or_path, ignored)) {
        pool->warnings.push_back(
            {.message = fmt::format("`{0}` is read as a genotype; the file is ./{0}", genotype_or_path),
             .is_note = true});
    }
    return pool;
}

}  // namespace phasmid
