#include "render/play/png_file.h"

#include "engine/store/output.h"

namespace phasmid {

Status write_png(const Image& image, const std::filesystem::path& path, std::span<const FileId> inputs) {
    return encode_png(image).and_then([&](const std::string& bytes) { return save_output(path, bytes, inputs); });
}

}  // namespace phasmid
