#pragma once

#include "render/scene/renderer.h"

namespace phasmid {

/// A picture off screen, which can be read back or used as a texture.
class Canvas {
public:
    Canvas(int width, int height);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// False if the driver cannot make a picture of this size.
    [[nodiscard]] bool is_usable() const { return is_usable_; }

    void draw(Renderer& renderer, const Scene& scene, const Camera& camera) const;
    [[nodiscard]] Image read() const;
    [[nodiscard]] unsigned texture() const { return texture_; }

private:
    Viewport viewport_;
    unsigned texture_ = 0;
    unsigned depth_ = 0;
    unsigned framebuffer_ = 0;
    bool is_usable_ = false;
};

}  // namespace phasmid
