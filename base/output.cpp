#include "base/output.h"

#include <cerrno>
#include <cstring>
#include <random>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/format.h"

namespace phasmid {
namespace {

constexpr std::string_view draft_prefix = ".phasmid-";
constexpr std::string_view draft_suffix = ".part";

/// Such as /dev/stdout: whoever opened what is behind it would not see a replacement.
bool names_open_stream(const std::filesystem::path& path) {
    const std::string name = path.lexically_normal().string();
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/self/fd/");
}

}  // namespace

Result<Draft> Draft::begin(const std::filesystem::path& target) {
    Draft draft;
    draft.target_ = draft.path_ = target;
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return draft.last_error();
    if (exists && (!S_ISREG(old.st_mode) || names_open_stream(target))) {
        draft.descriptor_ = open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        if (draft.descriptor_ < 0) return draft.last_error();
        return draft;
    }
    // Renaming asks only for the folder's permission, and root needs none.
    if (exists && ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target.c_str(), W_OK) != 0))
        return fail(fmt::format("{} is read-only", target.string()), "choose another name");

    const std::filesystem::path replaced = destination_of(target);
    std::random_device random;
    draft.path_ =
        replaced.parent_path() / fmt::format("{}{:08x}{:08x}{}", draft_prefix, random(), random(), draft_suffix);
    draft.descriptor_ = open(draft.path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (draft.descriptor_ < 0) return draft.last_error();
    draft.replaced_ = replaced;
    if (exists) {
        // Only root may keep the owner, and some file systems have neither owners nor modes.
        std::ignore = fchown(draft.descriptor_, geteuid() == 0 ? old.st_uid : -1, old.st_gid);
        std::ignore = fchmod(draft.descriptor_, old.st_mode & 0777U);
    }
    return draft;
}

Draft::Draft(Draft&& other) noexcept {
    *this = std::move(other);
}

Draft& Draft::operator=(Draft&& other) noexcept {
    std::swap(target_, other.target_);
    std::swap(path_, other.path_);
    std::swap(replaced_, other.replaced_);
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Draft::~Draft() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!replaced_.empty()) unlink(path_.c_str());
}

Status Draft::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return last_error();
        if (count > 0) bytes.remove_prefix(count);
    }
    return {};
}

Status Draft::commit() {
    if (replaced_.empty()) return {};
    if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0 ||
        std::rename(path_.c_str(), replaced_.c_str()) != 0)
        return last_error();
    replaced_.clear();
    return {};
}

tl::unexpected<Diagnostic> Draft::last_error() const {
    const int error = errno;
    return fail(fmt::format("cannot write {}: {}", target_.string(), std::strerror(error)));
}

Status write_file(const std::filesystem::path& path, std::string_view contents) {
    Result<Draft> draft = Draft::begin(path);
    if (!draft) return pass_on(draft);
    return draft->write(contents).and_then([&] { return draft->commit(); });
}

std::filesystem::path destination_of(const std::filesystem::path& path) {
    constexpr int most_links = 40;
    std::error_code error;
    std::filesystem::path end = std::filesystem::absolute(path, error);
    for (int i = 0; i < most_links && std::filesystem::is_symlink(end, error); ++i)
        end = end.parent_path() / std::filesystem::read_symlink(end, error);
    const std::filesystem::path folder = std::filesystem::canonical(end.parent_path(), error);
    return error ? end : folder / end.filename();
}

bool is_draft(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with(draft_prefix) && name.ends_with(draft_suffix);
}

}  // namespace phasmid
