// From a plan to a model: first the body, a site for each copy of each piece, and then the brain on those sites.
#pragma once

#include "genotype/segments/plan.h"

namespace phasmid::segments {

/// One copy of a piece. Its part has its number, and its stick the one before.
struct Site {
    const Piece* piece = nullptr;
    int bearer = -1;   ///< The site of the piece whose text holds its own.
    int end = 0;       ///< The sites from it up to this are those that it bears.
    int side = 0;      ///< Of the body: 1 for left, -1 for right, 0 on the midline.
    double hand = 1;   ///< -1 in a mirror image.
    double delay = 0;  ///< In strokes.
    bool is_segment = false;
    bool is_turned = false;  ///< A `lift` is f0's `@`, on a part that is turned to the right by a quarter.
    Frame frame{1};          ///< Before that turn: x goes along a limb and ahead in a segment, and z is up.
};

/// Adds the parts and the joints.
[[nodiscard]] Result<std::vector<Site>> grow_body(const Plan& plan, Model& model);
[[nodiscard]] Status grow_brain(const Plan& plan, std::span<const Site> sites, Model& model);

/// From the offset `start` on.
[[nodiscard]] Result<Model> parse(std::string_view text, std::size_t start);

}  // namespace phasmid::segments
