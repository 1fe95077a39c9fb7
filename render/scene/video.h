#pragma once

#include <memory>

#include "render/scene/image.h"

namespace phasmid {

/// Writes a GIF or an MP4, by the path's ending, through a pipe to ffmpeg. The file appears only when it is finished.
class Video {
public:
    [[nodiscard]] static Result<std::unique_ptr<Video>> start(const std::filesystem::path& path, int width, int height,
                                                              int frames_per_second);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;

    /// The image must have the video's size.
    [[nodiscard]] Status add(const Image& image);
    [[nodiscard]] Status finish();

private:
    Video() = default;

    /// Returns whether ffmpeg ended well.
    bool close();
    [[nodiscard]] std::filesystem::path draft() const { return path_.string() + ".part"; }

    std::filesystem::path path_;
    int socket_ = -1;
    int process_ = 0;
};

}  // namespace phasmid
