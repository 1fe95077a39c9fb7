// Gene pools: Framsticks' .gen files, a list of `org:` objects.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "genotype/f1/rules.h"
#include "genotype/mind/creatures.h"
#include "genotype/model.h"
#include "genotype/pool/object_file.h"

namespace phasmid {

/// One creature of a pool. It keeps every field, known or not.
struct PoolEntry {
    FileObject object{.class_name = "org"};
    bool is_foreign = false;                ///< It is from a gene pool that Phasmid did not write.
    std::vector<GeneCount> imported_genes;  ///< What the file held, if it is a genome of Creatures.
    /// The field `phasmid_settings`: what it lives under, as TOML. Null if it does not say. Entries share one.
    std::shared_ptr<const Field> settings;

    [[nodiscard]] std::string_view name() const;      ///< May be empty.
    [[nodiscard]] std::string_view genotype() const;  ///< Likewise.
};

inline constexpr std::string_view settings_field = "phasmid_settings";

struct GenePool {
    std::vector<PoolEntry> entries;
    std::vector<Diagnostic> warnings;
    std::int64_t format = 0;  ///< 0 unless Phasmid wrote it.
};

[[nodiscard]] PoolEntry make_entry(std::string name, std::string genotype);

/// Reads decoded text: a pool, a brain from The Bibites or, with no `org:` line, a table, results, a mind, a list or
/// one genotype. `file` may be empty.
[[nodiscard]] Result<GenePool> read_gene_pool(std::string_view text, const std::string& file);

/// Starts with a comment that gives the format's version. An entry that `note_for_framsticks` finds fault with
/// has the note as a comment above it.
[[nodiscard]] std::string write_gene_pool(std::span<const PoolEntry> entries);

/// Names the node classes in the entries that Framsticks does not have; absent if there are none.
[[nodiscard]] std::optional<Diagnostic> note_for_framsticks(std::span<const PoolEntry> entries);

/// The entry's model, with its mind and temperament, and with any error and all warnings located in the entry's file.
[[nodiscard]] Result<Model> parse_entry(const PoolEntry& entry, const F1Rules& rules = {});

}  // namespace phasmid
