#include "render/studio/state/recorder.h"

#include <utility>

#include "engine/store/output.h"
#include "render/play/png_file.h"
#include "render/studio/state/editing/file_names.h"

namespace phasmid {
namespace {

constexpr int video_rate = 30;
constexpr int gif_rate = 20;
constexpr int gif_frames = 5 * gif_rate;
constexpr int gif_width = 640;

}  // namespace

Result<std::string> Recorder::update(double seconds, const std::function<Image()>& grab) {
    if (std::exchange(wants_photo_, false)) {
        std::string name = free_name("png");
        return write_png(grab(), name).map([&] { return name; });
    }
    if (wanted_ == Film::none) return finish();
    Result<std::string> result = record(seconds, grab);
    if (!result) wanted_ = Film::none;
    return result;
}

Result<std::string> Recorder::finish() {
    wanted_ = Film::none;
    if (!video_) return "";
    return std::exchange(video_, nullptr)->finish().map([&] { return video_name_; });
}

Result<std::string> Recorder::record(double seconds, const std::function<Image()>& grab) {
    const int frames_per_second = is_making_gif() ? gif_rate : video_rate;
    frames_due_ = video_ ? frames_due_ + seconds * frames_per_second : 1;
    if (frames_due_ < 1) return "";
    Image image = grab();
    if (!video_) {
        video_size_ = {image.width, image.height};
        frames_ = 0;
        auto video = begin_output(video_name_ = free_name(is_making_gif() ? "gif" : "mp4")).and_then([&](Draft draft) {
            return Video::start(std::move(draft), image.width, image.height, frames_per_second, gif_width);
        });
        if (!video) return pass_on(video);
        video_ = std::move(*video);
    }
    if (video_size_ != std::pair{image.width, image.height})
        image = reframed(image, video_size_.first, video_size_.second);
    // A slow frame is written more than once, so that the video keeps real time.
    while (frames_due_ >= 1) {
        frames_due_ -= 1;
        if (const Status status = video_->add(image); !status) return pass_on(status);
        if (++frames_ == gif_frames && is_making_gif()) return finish();
    }
    return "";
}

}  // namespace phasmid
