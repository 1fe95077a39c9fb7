#include "tests/support/files.h"

#include <cstdlib>

#include "base/file.h"
#include "base/output.h"
#include "tests/support/expect.h"

namespace phasmid::test {

namespace fs = std::filesystem;

fs::path source_path(const std::string& relative) {
    return fs::path{PHASMID_SOURCE_DIR} / relative;
}

fs::path program_path() {
    return PHASMID_PROGRAM;
}

fs::path data_path(const std::string& relative) {
    const char* folder = std::getenv("PHASMID_TEST_DATA");
    return (folder != nullptr ? fs::path{folder} : source_path("../shared/data")) / relative;
}

std::string contents_of(const fs::path& path) {
    return must(read_text(path));
}

Scratch::Scratch() {
    std::string pattern = (fs::temp_directory_path() / "phasmid-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error{"cannot make a scratch folder"};
    root_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) {
    fs::create_directories((root_ / name).parent_path());
    must(write_file(root_ / name, bytes));
    return path(name);
}

}  // namespace phasmid::test
