// Just enough of a wrapper around SQLite.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostic.h"

struct sqlite3;
struct sqlite3_stmt;

namespace phasmid {

struct Blob {
    std::string_view bytes;
};

/// `std::monostate` is NULL.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string_view, Blob>;

[[nodiscard]] inline Cell cell_or_null(std::optional<double> number) {
    return number ? Cell{*number} : Cell{};
}

/// One row of an answer, read from left to right.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer();  ///< NULL reads as 0.
    std::optional<double> real();
    std::string text();  ///< Or the bytes of a blob.

private:
    sqlite3_stmt* statement_;
    int column_ = 0;
};

class Database {
public:
    enum class Mode { must_exist, create };

    [[nodiscard]] static Result<Database> open(const std::filesystem::path& path, Mode mode);

    /// Runs one statement with `values` in place of its question marks, and hands each row of the answer to `read`.
    [[nodiscard]] Status run(const std::string& sql, const std::vector<Cell>& values = {},
                             const std::function<void(Row)>& read = {});

    /// All that `body` writes is kept, or none of it, even if the process is killed. Returns false, with nothing
    /// done, if another process is in the middle of reading and does not finish in a moment.
    [[nodiscard]] Result<bool> try_transaction(const std::function<Status()>& body);

    /// Fails if the file has lost its end. `is_thorough` also reads all of it.
    [[nodiscard]] Status check_whole(bool is_thorough);

    [[nodiscard]] const std::string& name() const { return name_; }

private:
    Database(sqlite3* handle, std::string name);
    [[nodiscard]] tl::unexpected<Diagnostic> last_error() const;
    [[nodiscard]] tl::unexpected<Diagnostic> damaged(std::string_view how) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
    std::string name_;
};

}  // namespace phasmid
