#include "render/scene/video.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/format.h"
#include "base/output.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view gif_options =
    "-vf split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none -f gif";
// Players need even sizes and this pixel format.
constexpr std::string_view mp4_options =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -preset veryfast -crf 20 -movflags +faststart -f mp4";

}  // namespace

Result<std::unique_ptr<Video>> Video::start(const std::filesystem::path& path, int width, int height,
                                            int frames_per_second) {
    std::unique_ptr<Video> video{new Video};
    video->path_ = path;
    if (const Status status = write_file(video->draft(), ""); !status) return pass_on(status);

    const std::string options =
        fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i - {}", width, height,
                    frames_per_second, path.extension() == ".gif" ? gif_options : mp4_options);
    std::vector<std::string> words;
    for (const std::string_view word : split(options, ' ')) words.emplace_back(word);
    // No shell is involved, and `file:` keeps ffmpeg from reading the name as an option or an address.
    words.push_back("file:" + video->draft().string());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

    // A socket rather than a pipe, as writing to it can fail without raising SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return fail(std::strerror(errno));
    video->socket_ = ends[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    const int error = posix_spawnp(&video->process_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (error == 0) return video;
    video->process_ = 0;
    return fail(fmt::format("cannot run ffmpeg: {}", std::strerror(error)), "video needs it: apt-get install ffmpeg");
}

Video::~Video() {
    close();
    std::error_code ignored;
    std::filesystem::remove(draft(), ignored);
}

Status Video::add(const Image& image) {
    for (std::size_t done = 0; done < image.pixels.size();) {
        const ssize_t sent = send(socket_, image.pixels.data() + done, image.pixels.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return fail(fmt::format("ffmpeg stopped while writing {}", path_.string()));
        done += std::max<ssize_t>(sent, 0);
    }
    return {};
}

Status Video::finish() {
    if (!close()) return fail(fmt::format("ffmpeg could not write {}", path_.string()));
    std::error_code error;
    std::filesystem::rename(draft(), path_, error);
    if (error) return fail(fmt::format("cannot write {}: {}", path_.string(), error.message()));
    return {};
}

bool Video::close() {
    if (socket_ >= 0) ::close(std::exchange(socket_, -1));
    int status = -1;
    if (process_ > 0) waitpid(std::exchange(process_, 0), &status, 0);
    return status == 0;
}

}  // namespace phasmid
