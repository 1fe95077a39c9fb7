// The tables of an ecosystem's record: its latest state, and every life that has ended.
#pragma once

#include <span>

#include "engine/ecosystem/ecosystem.h"
#include "engine/store/record.h"

namespace phasmid {

struct StoredState {
    std::string world;  ///< Empty if there is none yet.
    double seconds = 0;
};

[[nodiscard]] Result<StoredState> read_state(Record& record);

/// Returns whether it is written, as `Record::write` does.
[[nodiscard]] Result<bool> write_state(Record& record, const StoredState& state, std::span<const Obituary> ended,
                                       const Patience& patience);

}  // namespace phasmid
