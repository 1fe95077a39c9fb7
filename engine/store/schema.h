// The tables of run.sqlite, and how a record of an earlier format gets what it lacks.
//
// A record is changed only by a run that goes on. Until then, what it lacks is supplied by temporary views, so that
// one set of queries reads every format. A new measure needs no code here, and no new format.
#pragma once

#include <cstdint>

#include "engine/store/database.h"

namespace phasmid {

inline constexpr int record_format_version = 4;

/// 0 if the tables were never made. Fails for a later format than this version knows.
[[nodiscard]] Result<std::int64_t> read_record_format(Database& database);

/// Those of format 1, with no measures. Call it in a transaction.
[[nodiscard]] Status create_first_tables(Database& database);

/// For reading.
[[nodiscard]] Status add_missing_as_views(Database& database);

/// For writing. Call it in a transaction.
[[nodiscard]] Status add_missing_for_good(Database& database);

}  // namespace phasmid
