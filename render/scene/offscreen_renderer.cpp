#include "render/scene/offscreen_renderer.h"

#include <epoxy/egl.h>

#include "base/format.h"

namespace phasmid {
namespace {

/// Mesa's display that needs no window system, and then each graphics card, which is what NVIDIA's driver offers.
std::vector<EGLDisplay> find_displays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl()) return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (int i = 0; i < count; ++i)
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    return displays;
}

}  // namespace

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::open(int width, int height) {
    std::unique_ptr<OffscreenRenderer> room{new OffscreenRenderer};
    for (EGLDisplay display : find_displays()) {
        if (room->make_context(display)) break;
    }
    if (room->context_ == nullptr) {
        return fail("cannot draw: no EGL driver offers OpenGL 3.3",
                    "on Debian, install libegl1, libegl-mesa0 and libgl1-mesa-dri");
    }
    auto renderer = Renderer::create();
    if (!renderer) return pass_on(renderer);
    room->renderer_ = std::move(*renderer);
    room->canvas_ = std::make_unique<Canvas>(width, height);
    if (!room->canvas_->is_usable())
        return fail(fmt::format("the graphics driver cannot make a picture of {}x{}", width, height));
    return room;
}

OffscreenRenderer::~OffscreenRenderer() {
    canvas_.reset();
    renderer_.reset();
    if (context_ == nullptr) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

Image OffscreenRenderer::develop(const Scene& scene, const Camera& camera) {
    canvas_->draw(*renderer_, scene, camera);
    return canvas_->read();
}

bool OffscreenRenderer::make_context(void* display) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLContext context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE)
        return false;
    display_ = display;
    context_ = context;
    return true;
}

}  // namespace phasmid
