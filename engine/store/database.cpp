#include "engine/store/database.h"

#include <cstring>

#include <sqlite3.h>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr int patience_ms = 60000;        // For another process that is writing the same run.
constexpr int writers_patience_ms = 200;  // New readers are kept out while a writer waits for the old ones.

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

Result<bool> Database::try_transaction(const std::function<Status()>& body) {
    sqlite3_busy_timeout(handle_.get(), writers_patience_ms);
    const int code = sqlite3_exec(handle_.get(), "BEGIN EXCLUSIVE", nullptr, nullptr, nullptr);
    const Status begun = code == SQLITE_OK ? Status{} : last_error();
    sqlite3_busy_timeout(handle_.get(), patience_ms);
    if (code == SQLITE_BUSY) return false;
    const Status status = begun.and_then(body).and_then([&] { return run("COMMIT"); });
    if (!status) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return status.map([] { return true; });
}

Status Database::check_whole(bool is_thorough) {
    // SQLite takes a last page that is cut short for one that ends in zeros. The size is taken while it holds its lock.
    std::int64_t lost = 0;
    std::int64_t page = 0;
    Status status = run("PRAGMA page_size", {}, [&](Row row) { page = row.integer(); }).and_then([&] {
        return run("SELECT count(*) FROM sqlite_master", {}, [&](Row /*row*/) {
            std::error_code error;
            const auto size = static_cast<std::int64_t>(std::filesystem::file_size(name_, error));
            lost = error ? 0 : (page - size % page) % page;
        });
    });
    if (status && lost > 0) return damaged(fmt::format("its last {} bytes are missing", lost));
    std::string finding = "ok";
    if (status && is_thorough) status = run("PRAGMA quick_check(1)", {}, [&](Row row) { finding = row.text(); });
    return finding == "ok" ? status : damaged(printable(finding));
}

tl::unexpected<Diagnostic> Database::damaged(std::string_view how) const {
    return fail(fmt::format("{} is damaged: {}", name_, how),
                "copy it again, or start a new run with genotype.start set to its best.gen");
}

tl::unexpected<Diagnostic> Database::last_error() const {
    const int code = sqlite3_errcode(handle_.get());
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) return damaged(sqlite3_errmsg(handle_.get()));
    std::string message = fmt::format("{}: {}", name_, sqlite3_errmsg(handle_.get()));
    if (code != SQLITE_FULL && code != SQLITE_IOERR && code != SQLITE_CANTOPEN) return fail(message);
    if (const int cause = sqlite3_system_errno(handle_.get()); cause != 0 && code != SQLITE_FULL)
        message += fmt::format(" ({})", std::strerror(cause));
    return fail(message,
                code == SQLITE_CANTOPEN ? "" : "check the free space and your quota; what was saved before is whole");
}

}  // namespace phasmid
