#include "genotype/pool/source.h"

#include <filesystem>
#include <fstream>

#include "base/file.h"
#include "genotype/pool/mind_file.h"

namespace phasmid {
namespace {

/// Far more than the most genes that a mind can hold.
constexpr std::size_t longest_genome = std::size_t{1} << 20U;

/// The bytes as they are, if the file is a genome of Creatures. A pipe is left alone, as it can be read only once.
std::optional<std::string> creatures_bytes(const std::string& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    std::ifstream file{path, std::ios::binary};
    const auto take = [&](std::size_t count) {
        std::string bytes(count, '\0');
        bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
        return bytes;
    };
    const std::string start = take(8);
    return is_creatures_genome(start) ? std::optional{start + take(longest_genome)} : std::nullopt;
}

}  // namespace

bool looks_like_path(std::string_view text) {
    if (text.starts_with("//") || text.starts_with("/*") || text.find('\n') != std::string_view::npos) return false;
    return text.substr(0, text.find('[')).find_first_of("./") != std::string_view::npos;
}

Result<GenePool> read_source(const std::string& genotype_or_path) {
    std::error_code ignored;
    if (!looks_like_path(genotype_or_path) && !std::filesystem::exists(genotype_or_path, ignored)) {
        return read_gene_pool(decode_text(genotype_or_path), "");
    }
    if (const auto bytes = creatures_bytes(genotype_or_path)) return read_creatures_file(*bytes, genotype_or_path);
    return read_text(genotype_or_path).and_then([&](const std::string& text) {
        return read_gene_pool(text, genotype_or_path);
    });
}

}  // namespace phasmid
