#include "engine/run/record/database.h"

#include <cstring>

#include <sqlite3.h>

#include "base/format.h"

namespace phasmid {
namespace {

constexpr int patience_ms = 60000;  // Another process may be reading or writing the same run.

void bind(sqlite3_stmt* statement, int position, const Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
        sqlite3_bind_int64(statement, position, *integer);
    } else if (const auto* real = std::get_if<double>(&cell)) {
        sqlite3_bind_double(statement, position, *real);
    } else if (const auto* text = std::get_if<std::string_view>(&cell)) {
        sqlite3_bind_text(statement, position, text->data(), static_cast<int>(text->size()), nullptr);
    } else if (const auto* blob = std::get_if<Blob>(&cell)) {
        sqlite3_bind_blob64(statement, position, blob->bytes.data(), blob->bytes.size(), nullptr);
    } else {
        sqlite3_bind_null(statement, position);
    }
}

}  // namespace

std::int64_t Row::integer() {
    return sqlite3_column_int64(statement_, column_++);
}

std::optional<double> Row::real() {
    const int column = column_++;
    if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
    return sqlite3_column_double(statement_, column);
}

std::string Row::text() {
    const int column = column_++;
    const auto* characters = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return characters == nullptr ? std::string{} : std::string(characters, sqlite3_column_bytes(statement_, column));
}

Database::Database(sqlite3* handle, std::string name) : handle_(handle, sqlite3_close_v2), name_(std::move(name)) {}

Result<Database> Database::open(const std::filesystem::path& path, Mode mode) {
    // Even a reader asks to write, because only a writer can roll back what a killed process left half done.
    // The path is made absolute, or a folder named "file:..." would be taken for a URI.
    std::error_code ignored;
    sqlite3* handle = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | (mode == Mode::create ? SQLITE_OPEN_CREATE : 0);
    const int code = sqlite3_open_v2(std::filesystem::absolute(path, ignored).c_str(), &handle, flags, nullptr);
    Database database{handle, path.string()};
    if (code != SQLITE_OK) return database.last_error();
    sqlite3_busy_timeout(handle, patience_ms);
    return database;
}

Status Database::run(const std::string& sql, const std::vector<Cell>& values, const std::function<void(Row)>& read) {
    auto known = statements_.find(sql);
    if (known == statements_.end()) {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) return last_error();
        known = statements_.try_emplace(sql, prepared, sqlite3_finalize).first;
    }
    sqlite3_stmt* statement = known->second.get();
    for (int i = 0; i < std::ssize(values); ++i) bind(statement, i + 1, values[i]);

    int code = SQLITE_ROW;
    while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
        if (read) read(Row{statement});
    }
    Status status = code == SQLITE_DONE ? Status{} : last_error();
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return status;
}

Status Database::transaction(const std::function<Status()>& body) {
    Status status = run("BEGIN IMMEDIATE").and_then(body).and_then([&] { return run("COMMIT"); });
    if (!status) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return status;
}

tl::unexpected<Diagnostic> Database::last_error() const {
    const int code = sqlite3_errcode(handle_.get());
    std::string message = fmt::format("{}: {}", name_, sqlite3_errmsg(handle_.get()));
    if (code != SQLITE_FULL && code != SQLITE_IOERR && code != SQLITE_CANTOPEN) return fail(message);
    if (const int cause = sqlite3_system_errno(handle_.get()); cause != 0 && code != SQLITE_FULL)
        message += fmt::format(" ({})", std::strerror(cause));
    return fail(message,
                code == SQLITE_CANTOPEN ? "" : "check the free space and your quota; what was saved before is whole");
}

}  // namespace phasmid
