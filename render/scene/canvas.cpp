#include "render/scene/canvas.h"

#include <epoxy/gl.h>

namespace phasmid {

Canvas::Canvas(int width, int height) : viewport_{0, 0, width, height} {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glGenRenderbuffers(1, &depth_);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);

    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
    is_usable_ = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Canvas::~Canvas() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteRenderbuffers(1, &depth_);
    glDeleteTextures(1, &texture_);
}

void Canvas::draw(Renderer& renderer, const Scene& scene, const Camera& camera) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    renderer.draw(scene, camera, viewport_);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Canvas::read() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    Image image = read_pixels(viewport_);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return image;
}

}  // namespace phasmid
