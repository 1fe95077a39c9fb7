// Building with the mouse: the body at rest on a bench, and gestures that edit the document's text.
#pragma once

#include "genotype/gestures/gesture.h"
#include "render/scene/figure.h"
#include "render/studio/state/editing/document.h"

namespace phasmid {

class Builder {
public:
    enum class View { around, top, side, end };

    /// Until `let_go`, each call replaces the last one, and so a whole drag is one step of undo. Returns the piece
    /// that it made or moved, if that is plain. After a failure the text stays as the last call left it.
    [[nodiscard]] Result<Piece> perform(Document& document, const Gesture& gesture, const F1Rules& rules);
    void let_go() { start_.reset(); }

    /// Hangs the body above the ground, with room for legs and to pull.
    void frame(const Model& model);
    /// The same, but only if some of it is out of view or under the ground.
    void keep_in_view(const Model& model);
    void look_from(View view);

    [[nodiscard]] Scene scene(const Model& model, Piece lit, bool shows_axes) const;
    /// From the model's space to the scene's.
    [[nodiscard]] Vec3 lift() const { return {0, 0, lift_}; }

    bool is_on = false;
    Camera camera{.pitch = 0.7};
    std::string carried;  ///< The class of the neuron that is to be dropped, if there is one.

private:
    std::optional<ParsedGenotype> start_;
    std::string last_text_;
    double lift_ = 0;
};

/// The stick that a piece is, or sits on or at the end of; -1 if there is none.
[[nodiscard]] int stick_of(const Model& model, Piece piece);

}  // namespace phasmid
