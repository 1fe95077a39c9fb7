// What the user can do to the world and to the selected creature.
#pragma once

#include <array>

#include "render/studio/state/workspace.h"

namespace phasmid {

class HandPanel {
public:
    void draw(Workspace& workspace);

private:
    void draw_words(Workspace& workspace, Mind& mind);
    void draw_syringe(Workspace& workspace, Mind& mind);

    std::array<char, 64> words_{};
    std::array<char, 32> own_word_{};
    std::string meaning_ = "fruit";
    int chemical_ = 3;
    int dose_ = 100;
};

}  // namespace phasmid
