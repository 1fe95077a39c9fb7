// Work that the page gives to its workers, each of which runs a copy of this program with files of its own.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "base/diagnostic.h"
#include "web/bridge.h"

namespace phasmid::web {

/// Several texts as one, and back.
[[nodiscard]] std::string bundle(std::span<const std::string> parts);
[[nodiscard]] std::vector<std::string> unbundle(std::string_view bytes);

// In the page.

/// `done` gets the answer; or none, if the job was stopped or its worker failed.
void submit(std::string_view kind, std::span<const std::string> parts, std::stop_token stop,
            std::function<void(std::optional<std::string>)> done);
/// `is_lost` if its worker failed.
void take_answer(int job, std::string answer, bool is_lost);
/// In every frame.
void drop_stopped_jobs();

// In a worker.

[[nodiscard]] std::string perform_job(std::string_view request);

// For both.

/// Each file of a run's folder: its name, and then its bytes.
[[nodiscard]] std::vector<std::string> files_in(const std::filesystem::path& folder);
[[nodiscard]] Status put_files(const std::filesystem::path& folder, std::span<const std::string> files);

}  // namespace phasmid::web
