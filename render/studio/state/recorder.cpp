#include "render/studio/state/recorder.h"

#include <utility>

#include "base/format.h"
#include "engine/store/output.h"
#include "render/play/png_file.h"

namespace phasmid {
namespace {

constexpr int frames_per_second = 30;

}  // namespace

std::string free_name(std::string_view ending) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("phasmid-{}.{}", number, ending);
        if (std::error_code ignored; !std::filesystem::exists(name, ignored)) return name;
    }
}

Result<std::string> Recorder::update(double seconds, const std::function<Image()>& grab) {
    if (std::exchange(wants_photo_, false)) {
        std::string name = free_name("png");
        return write_png(grab(), name).map([&] { return name; });
    }
    if (!wants_video_) return finish();
    Result<std::string> result = record(seconds, grab);
    if (!result) wants_video_ = false;
    return result;
}

Result<std::string> Recorder::finish() {
    wants_video_ = false;
    if (!video_) return "";
    return std::exchange(video_, nullptr)->finish().map([&] { return video_name_; });
}

Result<std::string> Recorder::record(double seconds, const std::function<Image()>& grab) {
    frames_due_ = video_ ? frames_due_ + seconds * frames_per_second : 1;
    if (frames_due_ < 1) return "";
    const Image image = grab();
    if (!video_) {
        video_size_ = {image.width, image.height};
        auto video = begin_output(video_name_ = free_name("mp4")).and_then([&](Draft draft) {
            return Video::start(std::move(draft), image.width, image.height, frames_per_second);
        });
        if (!video) return pass_on(video);
        video_ = std::move(*video);
    }
    if (video_size_ != std::pair{image.width, image.height}) return finish();
    // A slow frame is written more than once, so that the video keeps real time.
    while (frames_due_ >= 1) {
        frames_due_ -= 1;
        if (const Status status = video_->add(image); !status) return pass_on(status);
    }
    return "";
}

}  // namespace phasmid
