#include "engine/store/lock.h"

#include <cerrno>
#include <cstring>
#include <mutex>
#include <set>
#include <utility>

#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/format.h"

namespace phasmid {
namespace {

/// A lock lasts as long as any copy of its descriptor, and a fork copies them all. So the child lets go of each.
struct HeldLocks {
    std::mutex mutex;
    std::set<int> descriptors;

    static HeldLocks& all() {
        static HeldLocks locks;
        [[maybe_unused]] static const int hooked =
            pthread_atfork([] { locks.mutex.lock(); }, [] { locks.mutex.unlock(); }, [] { locks.let_go(); });
        return locks;
    }

    void let_go() {
        // The numbers stay taken, as the child's copies of the objects may still close them.
        const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
        for (const int descriptor : descriptors) dup2(nothing, descriptor);
        close(nothing);
        mutex.unlock();
    }
};

}  // namespace

Result<FileLock> FileLock::take(const std::filesystem::path& file, Patience patience) {
    const std::string folder = file.parent_path().string();
    FileLock lock;
    {
        const std::scoped_lock guard{HeldLocks::all().mutex};
        lock.descriptor_ = open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        if (lock.descriptor_ < 0) return fail(fmt::format("cannot write in {}: {}", folder, std::strerror(errno)));
        HeldLocks::all().descriptors.insert(lock.descriptor_);
    }
    if (flock(lock.descriptor_, patience == Patience::none ? LOCK_EX | LOCK_NB : LOCK_EX) == 0) return lock;
    if (errno == EWOULDBLOCK)
        return fail(fmt::format("another process is writing to {}", folder), "wait for it to end, or stop it");
    return fail(fmt::format("cannot lock {}: {}", folder, std::strerror(errno)),
                "a run needs a file system with locks; on Lustre, that is the mount option flock");
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ < 0) return;
    const std::scoped_lock guard{HeldLocks::all().mutex};
    HeldLocks::all().descriptors.erase(descriptor_);
    flock(descriptor_, LOCK_UN);  // A child that is just being started may still have a copy.
    close(descriptor_);
}

}  // namespace phasmid
