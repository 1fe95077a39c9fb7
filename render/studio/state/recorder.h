// The buttons for a picture, a GIF and a video. Their files go in the working folder, under names not yet taken.
#pragma once

#include <functional>

#include "render/play/video.h"

namespace phasmid {

class Recorder {
public:
    void take_photo() { wants_photo_ = true; }
    void toggle_video() { wanted_ = wanted_ == Film::none ? Film::video : Film::none; }
    /// Of the next few seconds.
    void toggle_gif() { wanted_ = wanted_ == Film::none ? Film::gif : Film::none; }
    [[nodiscard]] bool is_recording() const { return wanted_ == Film::video; }
    [[nodiscard]] bool is_making_gif() const { return wanted_ == Film::gif; }

    /// Call it in every frame; `grab` is called only if a picture is due. Returns the name of a file that has been
    /// finished, or an empty one.
    [[nodiscard]] Result<std::string> update(double seconds, const std::function<Image()>& grab);

    /// Ends a recording.
    [[nodiscard]] Result<std::string> finish();

    bool has_video = true;  ///< Without, only pictures are offered.

private:
    enum class Film { none, video, gif };

    Result<std::string> record(double seconds, const std::function<Image()>& grab);

    bool wants_photo_ = false;
    Film wanted_ = Film::none;
    std::unique_ptr<Video> video_;
    std::string video_name_;
    std::pair<int, int> video_size_;
    double frames_due_ = 0;
    int frames_ = 0;
};

}  // namespace phasmid
