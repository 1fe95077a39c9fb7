#include "render/scene/renderer.h"

#include <algorithm>
#include <cmath>

#include <epoxy/gl.h>

#include "render/scene/scenery.h"
#include "render/scene/shaders.h"

namespace phasmid {
namespace {

constexpr int shadow_size = 1024;
constexpr int vectors_per_capsule = 3;
constexpr int vectors_per_corner = 3;
constexpr std::size_t crowd = 2500;     // Capsules.
constexpr double smallest_mark = 0.02;  // Metres that a pixel covers.

void attach_shader(GLuint program, GLenum kind, const std::string& source) {
    const GLuint shader = glCreateShader(kind);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/// Each shader is the common part, and then its pieces.
Status link(GLuint program, const std::array<std::string_view, 2>& vertex,
            const std::array<std::string_view, 2>& fragment) {
    attach_shader(program, GL_VERTEX_SHADER, std::string{shaders::common}.append(vertex[0]).append(vertex[1]));
    attach_shader(program, GL_FRAGMENT_SHADER, std::string{shaders::common}.append(fragment[0]).append(fragment[1]));
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return {};
    std::array<char, 2048> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return fail(std::string{"the graphics driver refused a shader: "} + log.data(),
                "LIBGL_ALWAYS_SOFTWARE=1 draws without that driver");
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
    const auto& programs = renderer->programs_;
    using namespace shaders;
    return link(programs[shadow_pass], {instance, shadow_vertex}, {shadow_fragment})
        .and_then([&] { return link(programs[backdrop_pass], {backdrop_vertex}, {ground, backdrop_fragment}); })
        .and_then([&] { return link(programs[terrain_pass], {terrain_vertex}, {ground, terrain_fragment}); })
        .and_then([&] { return link(programs[capsule_pass], {instance, capsule_vertex}, {capsule_fragment}); })
        .and_then(
            [&] { return link(programs[face_shadow_pass], {face_corner, face_shadow_vertex}, {face_shadow_fragment}); })
        .and_then([&] { return link(programs[face_pass], {face_corner, face_vertex}, {face_fragment}); })
        .map([&] { return std::move(renderer); });
}

Renderer::Renderer() {
    for (GLuint& program : programs_) program = glCreateProgram();

    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &instance_buffer_);
    glGenVertexArrays(1, &terrain_array_);
    glGenBuffers(1, &terrain_buffer_);
    glGenVertexArrays(1, &face_array_);
    glGenBuffers(1, &face_buffer_);

    glGenTextures(1, &shadow_texture_);
    glBindTexture(GL_TEXTURE_2D, shadow_texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, shadow_size, shadow_size, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &shadow_framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shadow_texture_, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Renderer::~Renderer() {
    glDeleteFramebuffers(1, &shadow_framebuffer_);
    glDeleteTextures(1, &shadow_texture_);
    glDeleteBuffers(1, &face_buffer_);
    glDeleteVertexArrays(1, &face_array_);
    glDeleteBuffers(1, &terrain_buffer_);
    glDeleteVertexArrays(1, &terrain_array_);
    glDeleteBuffers(1, &instance_buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
    for (const GLuint program : programs_) glDeleteProgram(program);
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
    use(shadow_pass, scene, camera, viewport);
    draw_strips(4, capsules);
    if (corners > 0) {
        use(face_shadow_pass, scene, camera, viewport);
        draw_triangles(face_array_, corners);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glScissor(viewport.x, viewport.y, viewport.width, viewport.height);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, shadow_texture_);
    use(backdrop_pass, scene, camera, viewport);
    draw_strips(3, 1);

    glEnable(GL_DEPTH_TEST);
    if (terrain_vertices_ > 0) {
        use(terrain_pass, scene, camera, viewport);
        draw_triangles(terrain_array_, terrain_vertices_);
    }
    if (corners > 0) {
        use(face_pass, scene, camera, viewport);
        draw_triangles(face_array_, corners);
    }
    // Either side of a box covers its capsule; the far side still does when the eye is inside the box.
    glEnable(GL_CULL_FACE);
    use(capsule_pass, scene, camera, viewport);
    const GLint solid_pass = glGetUniformLocation(programs_[capsule_pass], "solid_pass");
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
    instances_.clear();
    for (const Capsule& capsule : scene.capsules) {
        if (capsule.piece.kind == Piece::Kind::neuron && glm::distance(capsule.from, eye) > mark_range) continue;
        instances_.insert(instances_.end(), {glm::vec4{capsule.from - eye, capsule.radius},
                                             glm::vec4{capsule.to - eye, capsule.glow}, capsule.colour});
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

void Renderer::use(Pass pass, const Scene& scene, const Camera& camera, const Viewport& viewport) const {
    const GLuint program = programs_[pass];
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
    glUniform2f(at("grid_origin"), real(std::fmod(eye.x, 10)), real(std::fmod(eye.y, 10)));
    glUniform3f(at("shadow_area"), focus.x, focus.y, real(6 + 1.3 * camera.distance + std::abs(camera.target.z)));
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
    const std::size_t row = 3 * static_cast<std::size_t>(viewport.width);
    Image image{viewport.width, viewport.height, std::vector<std::uint8_t>(row * viewport.height)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(viewport.x, viewport.y, viewport.width, viewport.height, GL_RGB, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    std::uint8_t* top = image.pixels.data();
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(top + y * row, top + (y + 1) * row, top + (image.height - 1 - y) * row);
    return image;
}

}  // namespace phasmid
