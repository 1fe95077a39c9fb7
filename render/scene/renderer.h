// Draws scenes with OpenGL 3.3, in a window or off screen. A context must be current for as long as one exists.
#pragma once

#include <memory>

#include "render/scene/image.h"
#include "render/scene/programs.h"
#include "render/scene/scene.h"

namespace phasmid {

/// In pixels, from the bottom left of the framebuffer.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

class Renderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Into the bound framebuffer, which needs a depth buffer. The camera's aspect is taken from the viewport.
    void draw(const Scene& scene, Camera camera, const Viewport& viewport);

    /// Since it was made.
    [[nodiscard]] std::int64_t draw_calls() const { return draw_calls_; }

private:
    Renderer();
    /// Returns how many capsules are to be drawn.
    std::size_t upload(const Scene& scene, const Camera& camera, const Viewport& viewport);
    void upload(const Landscape& landscape);
    void upload(std::span<const Face> faces, const Vec3& eye);
    /// Returns the program.
    unsigned use(Pass pass, const Scene& scene, const Camera& camera, const Viewport& viewport);
    void draw_strips(int vertices, std::size_t instances);
    /// Leaves the capsules' array bound.
    void draw_triangles(unsigned array, std::size_t vertices);

    Programs programs_;
    unsigned vertex_array_ = 0;
    unsigned instance_buffer_ = 0;
    unsigned terrain_array_ = 0;
    unsigned terrain_buffer_ = 0;
    unsigned face_array_ = 0;
    unsigned face_buffer_ = 0;
    unsigned noise_texture_ = 0;
    unsigned shadow_texture_ = 0;
    unsigned shadow_framebuffer_ = 0;
    std::vector<glm::vec4> instances_;
    std::vector<glm::vec3> face_corners_;
    Landscape landscape_;  ///< The one in the terrain buffer.
    int terrain_vertices_ = 0;
    glm::dvec2 relief_half_size_{0};
    std::int64_t draw_calls_ = 0;
};

/// From the bound framebuffer.
[[nodiscard]] Image read_pixels(const Viewport& viewport);

}  // namespace phasmid
