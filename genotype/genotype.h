// Reading a genotype of any format.
#pragma once

#include <string_view>

#include "genotype/f1/rules.h"
#include "genotype/model.h"

namespace phasmid {

/// Each has a row in `encoding_table()`.
enum class Format { f1, f0, f4, f9, segments };

/// What a genotype's prefix says: `//0` and a line break, or `/*0*/`. With no prefix the format is 1.
struct Prefix {
    std::string_view format = "1";
    std::size_t length = 0;
};

[[nodiscard]] Prefix read_prefix(std::string_view text);

/// Fails for the formats that Phasmid does not read.
[[nodiscard]] Result<Format> format_of(std::string_view text);

/// Spans in the model and in any diagnostic count from the start of `text`, prefix included.
[[nodiscard]] Result<Model> parse_genotype(std::string_view text, const F1Rules& rules = {});

}  // namespace phasmid
