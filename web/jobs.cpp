#include "web/jobs.h"

#include <map>
#include <sstream>

#include <cereal/archives/binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include "base/file.h"
#include "base/output.h"

namespace phasmid::web {
namespace {

struct Awaited {
    std::stop_token stop;
    std::function<void(std::optional<std::string>)> done;
};

/// By number.
std::map<int, Awaited>& awaited_jobs() {
    static std::map<int, Awaited> jobs;
    return jobs;
}

}  // namespace

std::string bundle(std::span<const std::string> parts) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(std::vector(parts.begin(), parts.end()));
    return std::move(bytes).str();
}

std::vector<std::string> unbundle(std::string_view bytes) {
    std::istringstream stream{std::string{bytes}};
    std::vector<std::string> parts;
    cereal::BinaryInputArchive{stream}(parts);
    return parts;
}

void submit(std::string_view kind, std::span<const std::string> parts, std::stop_token stop,
            std::function<void(std::optional<std::string>)> done) {
    static int count = 0;
    awaited_jobs().emplace(++count, Awaited{std::move(stop), std::move(done)});
    send("job", bundle(std::array{std::string{kind}, bundle(parts)}), count);
}

void take_answer(int job, std::string answer, bool is_lost) {
    if (const auto found = awaited_jobs().extract(job))
        found.mapped().done(is_lost ? std::nullopt : std::optional{std::move(answer)});
}

void drop_stopped_jobs() {
    std::vector<int> stopped;
    for (const auto& [number, job] : awaited_jobs()) {
        if (job.stop.stop_requested()) stopped.push_back(number);
    }
    for (const int number : stopped) {
        send("cancel", {}, number);
        take_answer(number, {}, true);
    }
}

std::vector<std::string> files_in(const std::filesystem::path& folder) {
    std::vector<std::string> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored})
        files.insert(files.end(), {entry.path().filename().string(), read_bytes(entry.path()).value_or("")});
    return files;
}

Status put_files(const std::filesystem::path& folder, std::span<const std::string> files) {
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    Status status;
    for (std::size_t i = 0; status && i + 1 < files.size(); i += 2)
        status = write_file(folder / files[i], files[i + 1]);
    return status;
}

}  // namespace phasmid::web
