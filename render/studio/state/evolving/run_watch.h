// Keeps up with a run folder, whichever thread or process is writing to it.
#pragma once

#include <chrono>
#include <filesystem>
#include <future>

#include "engine/run/inputs.h"
#include "engine/store/archive.h"
#include "engine/store/record.h"

namespace phasmid {

struct RunView {
    std::string name;
    std::shared_ptr<const Settings> settings;
    std::vector<Generation> generations;
    std::vector<ScoredChild> champions;  ///< Oldest first.
    Archive archive;

    [[nodiscard]] Input input(const ScoredChild& birth) const;
};

class RunWatch {
public:
    [[nodiscard]] static Result<RunWatch> open(const std::filesystem::path& folder);

    /// Never waits: the record is read on another thread. Returns whether the view has changed.
    bool poll();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const RunView& view() const { return view_; }

private:
    std::filesystem::path folder_;
    RunView view_;
    std::filesystem::file_time_type seen_;
    std::chrono::steady_clock::time_point next_look_;
    std::future<Result<RunView>> reading_;
};

}  // namespace phasmid
