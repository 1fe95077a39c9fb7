#include "render/play/video.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

// Frames wait in memory until there is a palette, so it is made from the first five seconds alone.
constexpr std::string_view gif_options =
    "-vf "
    "scale={}:-1:flags=area,split[a][b];[a]trim=duration=5,palettegen=max_colors=192[p];[b][p]paletteuse=dither=none "
    "-f gif";
// Players need even sizes and this pixel format, and guess at colours unless they are told.
constexpr std::string_view mp4_options =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709 -color_range tv -color_primaries bt709 "
    "-color_trc bt709 -colorspace bt709 -preset veryfast -crf 20 -movflags +faststart -f mp4";

/// Returns an error number. Its own process group keeps a terminal's Ctrl-C from it, as it is ours to end.
int spawn(int& process, char* const* argv, int input, int errors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process, argv[0], &actions, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

Result<std::unique_ptr<Video>> Video::start(Draft draft, int width, int height, int frames_per_second,
                                            std::optional<int> widest_gif) {
    const bool is_gif = draft.target().extension() == ".gif";
    std::unique_ptr<Video> video{new Video{std::move(draft)}};
    if (!video->errors_) return fail(fmt::format("cannot make a temporary file: {}", std::strerror(errno)));

    const std::string options = fmt::format(
        "ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i - {}", width, height, frames_per_second,
        is_gif ? fmt::format(gif_options, std::min(width, widest_gif.value_or(width))) : std::string{mp4_options});
    std::vector<std::string> words;
    for (const std::string_view word : split(options, ' ')) words.emplace_back(word);
    // No shell is involved, and `file:` keeps ffmpeg from reading the name as an option or an address.
    words.push_back("file:" + video->draft_.path().string());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

    // A socket rather than a pipe, as writing to it can fail without raising SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return fail(std::strerror(errno));
    video->socket_ = ends[0];
    const int error = spawn(video->process_, argv.data(), ends[1], fileno(video->errors_.get()));
    ::close(ends[1]);
    if (error == 0) return video;
    video->process_ = 0;
    return fail(fmt::format("cannot run ffmpeg: {}", std::strerror(error)), "video needs it: apt-get install ffmpeg");
}

Video::~Video() {
    if (process_ > 0) kill(process_, SIGKILL);
    std::ignore = close();
}

Status Video::add(const Image& image) {
    for (std::size_t done = 0; done < image.pixels.size();) {
        const ssize_t sent = send(socket_, image.pixels.data() + done, image.pixels.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return close().and_then([]() -> Status { return fail("ffmpeg stopped early"); });
        done += std::max<ssize_t>(sent, 0);
    }
    return {};
}

Status Video::finish() {
    return close().and_then([&] { return draft_.commit(); });
}

Status Video::close() {
    if (socket_ >= 0) ::close(std::exchange(socket_, -1));
    if (process_ == 0) return fail(fmt::format("ffmpeg could not write {}", draft_.target().string()));
    int status = -1;
    waitpid(std::exchange(process_, 0), &status, 0);
    // It can fail to write the end of a file and still exit with 0.
    std::fseek(errors_.get(), 0, SEEK_SET);
    const std::string said = read_text(errors_.get(), "ffmpeg's messages").value_or("");
    if (status == 0 && said.find("Error") == std::string::npos) return {};
    std::string_view lines = said;
    return fail(fmt::format("ffmpeg could not write {}", draft_.target().string()), printable(take_line(lines)));
}

}  // namespace phasmid
