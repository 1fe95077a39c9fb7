// The name and the author that a creature hands on to all its descendants.
#pragma once

#include <string>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

inline constexpr std::string_view author_field = "author";

/// Either may be empty.
struct Credit {
    std::string name;
    std::string author;

    /// "Rex 12", or "creature 12" if there is no name.
    [[nodiscard]] std::string name_of(std::int64_t number) const;
    bool operator==(const Credit&) const = default;
};

/// The name is without the number that a run gave it, and empty if Phasmid made it up.
[[nodiscard]] Credit credit_of(const PoolEntry& entry);

/// An empty one removes the field.
void set_author(PoolEntry& entry, std::string_view author);

}  // namespace phasmid
