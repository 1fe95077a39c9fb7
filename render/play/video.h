#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "base/output.h"
#include "render/scene/image.h"

namespace phasmid {

/// A GIF counts in hundredths of a second, and browsers stretch a delay of only one.
inline constexpr int most_gif_frames_per_second = 50;

/// Writes a GIF or an MP4, by the target's ending, through ffmpeg. The file appears only when it is finished.
class Video {
public:
    /// A GIF is shrunk to `widest_gif`, if that is given.
    [[nodiscard]] static Result<std::unique_ptr<Video>> start(Draft draft, int width, int height, int frames_per_second,
                                                              std::optional<int> widest_gif = {});
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;

    /// The image must have the video's size.
    [[nodiscard]] Status add(const Image& image);
    [[nodiscard]] Status finish();

private:
    explicit Video(Draft draft) : draft_(std::move(draft)) {}
    /// Waits for ffmpeg to end.
    [[nodiscard]] Status close();

    Draft draft_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> errors_{std::tmpfile(), std::fclose};
    int socket_ = -1;
    int process_ = 0;
};

}  // namespace phasmid
