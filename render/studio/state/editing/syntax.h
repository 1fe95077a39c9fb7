// What the editor shows about genotype text. All of it works on text that is not valid yet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "genotype/model.h"
#include "render/scene/scene.h"

namespace phasmid {

enum class Ink : std::uint8_t { plain, stick, modifier, branch, bracket, node, muscle, receptor, key, number, comment };

/// One for each byte.
[[nodiscard]] std::vector<Ink> colour_text(std::string_view text);

/// The offsets of the bracket beside the cursor and of its partner.
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> match_brackets(std::string_view text,
                                                                                std::size_t cursor);

/// What the gene at the offset does; empty if there is nothing to say. `model` is the text's, or null if it has none.
[[nodiscard]] std::string explain_gene(std::string_view text, std::size_t offset, const Model* model);

/// The piece that the gene after the cursor makes or, failing that, the gene before it.
[[nodiscard]] Piece piece_at(const Model& model, std::size_t cursor);
[[nodiscard]] Span span_of(const Model& model, Piece piece);

}  // namespace phasmid
