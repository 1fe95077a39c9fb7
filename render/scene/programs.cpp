#include "render/scene/programs.h"

#include <array>

#include <epoxy/gl.h>

#include "base/format.h"
#include "render/scene/ground_shaders.h"
#include "render/scene/shaders.h"

namespace phasmid {
namespace {

/// Each shader is the common part, and then these.
using Pieces = std::array<std::string_view, 2>;

/// The vertex and the fragment shader of each `Pass`.
constexpr std::array<std::array<Pieces, 2>, 6> sources{{
    {{{shaders::instance, shaders::shadow_vertex}, {shaders::shadow_fragment}}},
    {{{shaders::face_corner, shaders::face_shadow_vertex}, {shaders::face_shadow_fragment}}},
    {{{shaders::backdrop_vertex}, {shaders::ground, shaders::backdrop_fragment}}},
    {{{shaders::terrain_vertex}, {shaders::ground, shaders::terrain_fragment}}},
    {{{shaders::face_corner, shaders::face_vertex}, {shaders::face_fragment}}},
    {{{shaders::instance, shaders::capsule_vertex}, {shaders::capsule_fragment}}},
}};

void attach_shader(GLuint program, GLenum kind, const Programs::Variant& variant) {
    const Pieces& pieces = sources.at(static_cast<int>(variant.pass))[kind == GL_VERTEX_SHADER ? 0 : 1];
    const std::string source = fmt::format("#version {}\n#define PLAIN {:d}\n#define WET {:d}{}{}{}",
                                           epoxy_is_desktop_gl() ? "330 core" : "300 es\nprecision highp float;",
                                           variant.is_plain, variant.is_wet, shaders::common, pieces[0], pieces[1]);
    const GLuint shader = glCreateShader(kind);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

}  // namespace

Programs::~Programs() {
    for (const auto& [variant, program] : programs_) glDeleteProgram(program);
}

unsigned Programs::of(const Variant& variant) {
    unsigned& program = programs_[variant];
    if (program != 0) return program;
    program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, variant);
    attach_shader(program, GL_FRAGMENT_SHADER, variant);
    glLinkProgram(program);
    return program;
}

Status Programs::check() {
    for (std::size_t pass = 0; pass < sources.size(); ++pass) {
        const GLuint program = of({static_cast<Pass>(pass)});
        GLint linked = 0;
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked != 0) continue;
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        return fail(std::string{"the graphics driver refused a shader: "} + log.data(),
                    "LIBGL_ALWAYS_SOFTWARE=1 draws without that driver");
    }
    return {};
}

}  // namespace phasmid
