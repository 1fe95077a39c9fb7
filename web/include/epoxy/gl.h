// In a browser, OpenGL is WebGL 2, whose functions need no loader.
#pragma once

#include <GLES3/gl3.h>

constexpr bool epoxy_is_desktop_gl() {
    return false;
}
