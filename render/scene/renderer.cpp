#include "render/scene/renderer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <epoxy/gl.h>

#include "render/scene/noise.h"
#include "render/scene/scenery.h"

namespace phasmid {
namespace {

constexpr int shadow_size = 1024;
constexpr int vectors_per_capsule = 5;
constexpr int vectors_per_corner = 3;
constexpr std::size_t crowd = 2500;     // Capsules.
constexpr double smallest_mark = 0.02;  // Metres that a pixel covers.

/// Every pattern of the ground and the water repeats within this many metres.
constexpr double pattern_period = 160;

GLuint make_texture(GLint format, GLenum layout, int side, GLint wrap, const void* bytes) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, side, side, 0, layout, GL_UNSIGNED_BYTE, bytes);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, wrap);
    return texture;
}

/// Whether neither it nor its shadow can be in the picture. `middle` is in the camera's axes, from the eye.
bool is_out_of_sight(const Vec3& middle, double reach, double aspect) {
    const double half_height = std::max(middle.z, 0.0) * Camera::lens;
    const double room = 1.3 * reach;
    return middle.z < -reach || std::abs(middle.x) > half_height * aspect + room * std::max(1.0, aspect / 2) ||
           std::abs(middle.y) > half_height + room;
}

/// The bound buffer holds `count` vectors for each vertex or, with a `divisor` of 1, for each instance.
template <class Vector>
void describe_attributes(GLuint count, GLuint divisor) {
    for (GLuint i = 0; i < count; ++i) {
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(i * sizeof(Vector));
        glVertexAttribPointer(i, Vector::length(), GL_FLOAT, GL_FALSE, count * sizeof(Vector), offset);
        glVertexAttribDivisor(i, divisor);
    }
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    std::unique_ptr<Renderer> renderer{new Renderer};
    return renderer->programs_.check().map([&] { return std::move(renderer); });
}

Renderer::Renderer() {
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &instance_buffer_);
    glGenVertexArrays(1, &terrain_array_);
    glGenBuffers(1, &terrain_buffer_);
    glGenVertexArrays(1, &face_array_);
    glGenBuffers(1, &face_buffer_);

    noise_texture_ = make_texture(GL_RGBA8, GL_RGBA, noise_side, GL_REPEAT, make_noise().data());
    shadow_texture_ = make_texture(GL_R8, GL_RED, shadow_size, GL_CLAMP_TO_EDGE, nullptr);
    glGenFramebuffers(1, &shadow_framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shadow_texture_, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Renderer::~Renderer() {
    glDeleteFramebuffers(1, &shadow_framebuffer_);
    glDeleteTextures(1, &shadow_texture_);
    glDeleteTextures(1, &noise_texture_);
    glDeleteBuffers(1, &face_buffer_);
    glDeleteVertexArrays(1, &face_array_);
    glDeleteBuffers(1, &terrain_buffer_);
    glDeleteVertexArrays(1, &terrain_array_);
    glDeleteBuffers(1, &instance_buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
}

void Renderer::draw(const Scene& scene, Camera camera, const Viewport& viewport) {
    if (viewport.width <= 0 || viewport.height <= 0) return;
    camera.aspect = static_cast<double>(viewport.width) / viewport.height;
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (scene.landscape != landscape_) upload(scene.landscape);
    upload(scene.faces, camera.eye());
    const std::size_t corners = face_corners_.size() / vectors_per_corner;
    const std::size_t capsules = upload(scene, camera, viewport);

    // Shadows fall only on the ground, so the texture holds darkness and not depth. Its rim stays clear, as all
    // the ground beyond it takes the rim's value.
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_);
    glViewport(0, 0, shadow_size, shadow_size);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, shadow_size - 2, shadow_size - 2);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    use(Pass::shadows, scene, camera, viewport);
    draw_strips(4, capsules);
    if (corners > 0) {
        use(Pass::face_shadows, scene, camera, viewport);
        draw_triangles(face_array_, corners);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glScissor(viewport.x, viewport.y, viewport.width, viewport.height);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, noise_texture_);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, shadow_texture_);
    use(Pass::backdrop, scene, camera, viewport);
    draw_strips(3, 1);

    glEnable(GL_DEPTH_TEST);
    if (terrain_vertices_ > 0) {
        use(Pass::terrain, scene, camera, viewport);
        draw_triangles(terrain_array_, terrain_vertices_);
    }
    if (corners > 0) {
        use(Pass::faces, scene, camera, viewport);
        draw_triangles(face_array_, corners);
    }
    // Either side of a box covers its capsule; the far side still does when the eye is inside the box.
    glEnable(GL_CULL_FACE);
    const GLint solid_pass = glGetUniformLocation(use(Pass::capsules, scene, camera, viewport), "solid_pass");
    glUniform1i(solid_pass, 1);
    draw_strips(14, capsules);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glUniform1i(solid_pass, 0);
    draw_strips(14, capsules);

    glDepthMask(GL_TRUE);
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST}) glDisable(feature);
}

std::size_t Renderer::upload(const Scene& scene, const Camera& camera, const Viewport& viewport) {
    const Vec3 eye = camera.eye();
    // Most of a creature's capsules are the marks of its organs, so in a crowd the distant ones do without.
    const double mark_range =
        scene.capsules.size() > crowd ? smallest_mark * viewport.height / (2 * Camera::lens) : 1e9;
    const double pixel_angle = 2 * Camera::lens / viewport.height;
    const Frame to_view = glm::transpose(camera.axes());
    instances_.clear();
    for (const Capsule& capsule : scene.capsules) {
        const Vec3 middle = 0.5 * (capsule.from + capsule.to);
        const double range = glm::distance(middle, eye);
        const double radius = capsule.radius * std::max(1.0, capsule.taper);
        const double shadow_length = 1.4 * std::abs(middle.z);
        if ((capsule.piece.kind == Piece::Kind::neuron && range > mark_range) ||
            (capsule.is_detail && radius < 0.5 * pixel_angle * range) ||
            is_out_of_sight(to_view * (middle - eye), glm::distance(middle, capsule.to) * 2 + radius + shadow_length,
                            camera.aspect))
            continue;
        const Markings& marks = capsule.markings;
        const glm::vec3 tint{marks.colour.a > 0 ? marks.colour : capsule.colour};
        instances_.insert(
            instances_.end(),
            {glm::vec4{capsule.from - eye, capsule.radius}, glm::vec4{capsule.to - eye, capsule.glow}, capsule.colour,
             glm::vec4{tint, capsule.radius * capsule.taper}, glm::vec4{marks.side, marks.rings}});
    }
    const std::size_t count = instances_.size() / vectors_per_capsule;
    if (count == 0) instances_.resize(vectors_per_capsule);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances_.size() * sizeof(glm::vec4)), instances_.data(),
                 GL_STREAM_DRAW);
    describe_attributes<glm::vec4>(vectors_per_capsule, 1);
    return count;
}

void Renderer::upload(const Landscape& landscape) {
    const TerrainMesh mesh = mesh_of(landscape);
    landscape_ = landscape;
    terrain_vertices_ = static_cast<int>(mesh.vertices.size() / 2);
    relief_half_size_ = mesh.half_size;
    glBindVertexArray(terrain_array_);
    glBindBuffer(GL_ARRAY_BUFFER, terrain_buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(glm::vec3)),
                 mesh.vertices.data(), GL_STATIC_DRAW);
    describe_attributes<glm::vec3>(2, 0);
}

void Renderer::upload(std::span<const Face> faces, const Vec3& eye) {
    face_corners_.clear();
    for (const auto& [corners, colour] : faces) {
        const Vec3 normal = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
        if (normal == Vec3{0}) continue;
        for (const int i : {0, 1, 2, 0, 2, 3})
            face_corners_.insert(face_corners_.end(), {corners[i] - eye, glm::normalize(normal), glm::vec3{colour}});
    }
    if (face_corners_.empty()) return;
    glBindVertexArray(face_array_);
    glBindBuffer(GL_ARRAY_BUFFER, face_buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(face_corners_.size() * sizeof(glm::vec3)),
                 face_corners_.data(), GL_STREAM_DRAW);
    describe_attributes<glm::vec3>(vectors_per_corner, 0);
}

unsigned Renderer::use(Pass pass, const Scene& scene, const Camera& camera, const Viewport& viewport) {
    const bool is_seen = pass >= Pass::backdrop;
    const GLuint program = programs_.of({pass, is_seen && scene.is_plain, is_seen && scene.water_level});
    const auto at = [&](const char* name) { return glGetUniformLocation(program, name); };
    const Vec3 eye = camera.eye();
    const glm::mat3 axes{camera.axes()};
    const glm::vec3 focus{camera.target - eye};
    const auto real = [](double value) { return static_cast<float>(value); };

    glUseProgram(program);
    glUniformMatrix3fv(at("view_axes"), 1, GL_FALSE, &axes[0][0]);
    glUniform2f(at("lens"), real(Camera::lens * camera.aspect), real(Camera::lens));
    glUniform1f(at("pixel_angle"), real(2 * Camera::lens / viewport.height));
    glUniform1f(at("ground_z"), real(-ground_drop - eye.z));
    // The ground is drawn a little low, and water that leaves the plain dry must stay below it.
    const double water_drop = scene.water_level <= 0 ? ground_drop + 0.01 : 0;
    glUniform1f(at("water_z"), scene.water_level ? real(*scene.water_level - water_drop - eye.z) : -1e9F);
    glUniform3f(at("eye"), real(eye.x), real(eye.y), real(eye.z));
    const glm::vec4 relief{-relief_half_size_ - glm::dvec2{eye}, relief_half_size_ - glm::dvec2{eye}};
    glUniform4fv(at("relief_area"), 1, &relief[0]);
    glUniform2f(at("grid_origin"), real(std::fmod(eye.x, pattern_period)), real(std::fmod(eye.y, pattern_period)));
    glUniform1f(at("time"), real(std::fmod(scene.time, 1000)));
    glUniform1i(at("noise"), 1);
    glUniform3f(at("shadow_area"), focus.x, focus.y, real(6 + 1.3 * camera.distance + std::abs(camera.target.z)));
    return program;
}

void Renderer::draw_strips(int vertices, std::size_t instances) {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, static_cast<GLsizei>(instances));
    ++draw_calls_;
}

void Renderer::draw_triangles(unsigned array, std::size_t vertices) {
    glBindVertexArray(array);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices));
    ++draw_calls_;
    glBindVertexArray(vertex_array_);
}

Image read_pixels(const Viewport& viewport) {
    // WebGL gives only RGBA.
    const auto width = static_cast<std::size_t>(viewport.width);
    std::vector<std::array<std::uint8_t, 4>> upwards(width * viewport.height);
    glReadPixels(viewport.x, viewport.y, viewport.width, viewport.height, GL_RGBA, GL_UNSIGNED_BYTE, upwards.data());
    Image image{viewport.width, viewport.height, std::vector<std::uint8_t>(3 * upwards.size())};
    std::uint8_t* next = image.pixels.data();
    for (std::size_t y = viewport.height; y-- > 0;) {
        for (const auto& pixel : std::span{upwards}.subspan(y * width, width))
            next = std::copy_n(pixel.data(), 3, next);
    }
    return image;
}

}  // namespace phasmid
