#pragma once

#include <memory>

#include "render/scene/canvas.h"

namespace phasmid {

/// Makes pictures with no display, through EGL. It has an OpenGL context of its own, current on the thread that made
/// it.
class OffscreenRenderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<OffscreenRenderer>> open(int width, int height);
    ~OffscreenRenderer();
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;

    [[nodiscard]] Image develop(const Scene& scene, const Camera& camera);
    [[nodiscard]] const Renderer& renderer() const { return *renderer_; }

private:
    OffscreenRenderer() = default;
    bool make_context(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Canvas> canvas_;
};

}  // namespace phasmid
