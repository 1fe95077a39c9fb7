#include "render/scene/image.h"

#include <png.h>

namespace phasmid {

Result<std::string> encode_png(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        return fail(std::string{"cannot encode the picture: "} + png.message);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace phasmid
