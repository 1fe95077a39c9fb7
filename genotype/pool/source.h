// Wherever users name genotypes, they may give either the genotype itself or a file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// Going by the text alone: outside its brackets, no genotype without a prefix has a dot or a slash.
[[nodiscard]] bool looks_like_path(std::string_view text);

/// It looks like a path, or is no valid genotype and `folder` has something of that name.
[[nodiscard]] bool names_file(const std::string& text, const std::filesystem::path& folder = ".");

/// Of any kind that holds creatures.
[[nodiscard]] Result<GenePool> read_pool_file(const std::string& path);

/// The file that it names, or else the genotype that it is.
[[nodiscard]] Result<GenePool> read_source(const std::string& genotype_or_path);

/// The .bb8 files in a folder, and in its `bibites` and `eggs`, in order of their paths. One that cannot be read gets a
/// warning. Absent if there are none.
[[nodiscard]] std::optional<GenePool> read_bibites_folder(const std::filesystem::path& folder);

}  // namespace phasmid
