// The screenshot and record buttons. Their files go in the working folder, under names not yet taken.
#pragma once

#include <functional>

#include "render/play/video.h"

namespace phasmid {

/// The first of phasmid-1.ENDING, phasmid-2.ENDING, ... that is not in the working folder.
[[nodiscard]] std::string free_name(std::string_view ending);

class Recorder {
public:
    void take_photo() { wants_photo_ = true; }
    void toggle_video() { wants_video_ = !wants_video_; }
    [[nodiscard]] bool is_recording() const { return wants_video_; }

    /// Call it in every frame; `grab` is called only if a picture is due. Returns the name of a file that has been
    /// finished, or an empty one.
    [[nodiscard]] Result<std::string> update(double seconds, const std::function<Image()>& grab);

    /// Ends a recording.
    [[nodiscard]] Result<std::string> finish();

private:
    Result<std::string> record(double seconds, const std::function<Image()>& grab);

    bool wants_photo_ = false;
    bool wants_video_ = false;
    std::unique_ptr<Video> video_;
    std::string video_name_;
    std::pair<int, int> video_size_;
    double frames_due_ = 0;
};

}  // namespace phasmid
