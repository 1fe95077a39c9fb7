// Unsaved genotypes, kept on disk as they are typed, so that neither a crash nor a close loses them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// Each draft is a gene pool of one entry. Its file name starts with the time, and so sorts by age.
class Drafts {
public:
    explicit Drafts(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Under `XDG_STATE_HOME`, or else `~/.local/state`.
    [[nodiscard]] static std::filesystem::path usual_folder();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Writes the current draft, starting one if there is none.
    [[nodiscard]] Status keep(const PoolEntry& entry);
    /// Another studio has opened the current draft, and so moved it away.
    [[nodiscard]] bool is_taken() const;
    /// The current draft has been saved or undone, and is not needed.
    void discard();
    /// The user has moved on to another creature. The draft stays, but only to be recovered by hand.
    void shelve();

    /// Newest first, without the current one.
    [[nodiscard]] std::vector<std::filesystem::path> list() const;
    /// The newest that was in the editor when a studio ended.
    [[nodiscard]] std::optional<std::filesystem::path> left_open() const;
    /// Reads a draft and makes it the current one.
    [[nodiscard]] Result<PoolEntry> recover(const std::filesystem::path& path);

private:
    [[nodiscard]] std::filesystem::path new_path() const;

    std::filesystem::path folder_;
    std::filesystem::path current_;
};

}  // namespace phasmid
