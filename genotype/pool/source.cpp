#include "genotype/pool/source.h"

#include <filesystem>

#include "base/file.h"

namespace phasmid {

bool looks_like_path(std::string_view text) {
    if (text.starts_with("//") || text.starts_with("/*") || text.find('\n') != std::string_view::npos) return false;
    return text.substr(0, text.find('[')).find_first_of("./") != std::string_view::npos;
}

Result<GenePool> read_source(const std::string& genotype_or_path) {
    std::error_code ignored;
    if (!looks_like_path(genotype_or_path) && !std::filesystem::exists(genotype_or_path, ignored)) {
        return read_gene_pool(decode_text(genotype_or_path), "");
    }
    return read_text(genotype_or_path).and_then([&](const std::string& text) {
        return read_gene_pool(text, genotype_or_path);
    });
}

}  // namespace phasmid
