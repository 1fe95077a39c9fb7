// Where tests find things, and where they may write.
#pragma once

#include <filesystem>
#include <string>

namespace phasmid::test {

[[nodiscard]] std::filesystem::path source_path(const std::string& relative);
[[nodiscard]] std::filesystem::path program_path();

/// Other people's files, which are not part of the project: in `PHASMID_TEST_DATA`, or else `../shared/data`.
[[nodiscard]] std::filesystem::path data_path(const std::string& relative);

#define SKIP_WITHOUT_DATA() \
    if (!std::filesystem::exists(phasmid::test::data_path("framsticks"))) GTEST_SKIP() << "no third-party test data"

/// Throws if the file cannot be read.
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);

/// An empty folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string path(const std::string& name = {}) const { return (root_ / name).string(); }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes);

private:
    std::filesystem::path root_;
};

}  // namespace phasmid::test
