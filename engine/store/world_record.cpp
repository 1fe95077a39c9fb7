#include "engine/store/world_record.h"

#include "engine/ecosystem/heredity.h"

namespace phasmid {
namespace {

Status insert_life(Database& database, const Obituary& obituary) {
    const Life& life = obituary.life;
    const PoolEntry entry = entry_of(*obituary.genes, "");
    const auto parent = [&](int i) { return life.parents[i] != 0 ? Cell{life.parents[i]} : Cell{}; };
    const auto layer = [&](std::string_view name) {
        const Field* field = entry.object.find(name);
        return field != nullptr ? Cell{field->value} : Cell{};
    };
    return database.run("INSERT INTO lives VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {life.id, parent(0), parent(1), life.generation, life.species, name_of(life.sex), life.born,
                         obituary.died, death_names[static_cast<int>(obituary.cause)], life.children, obituary.eaten,
                         entry.genotype(), layer("mind"), layer("temperament"), life.first_age});
}

}  // namespace

Result<StoredState> read_state(Record& record) {
    StoredState stored;
    const auto read = [&](Row row) { stored = {row.text(), row.real().value_or(0)}; };
    return record.database().run("SELECT state, seconds FROM world", {}, read).map([&] { return std::move(stored); });
}

Result<bool> write_state(Record& record, const StoredState& state, std::span<const Obituary> ended,
                         const Patience& patience) {
    Database& database = record.database();
    const auto insert = [&] {
        Status status =
            database.run("INSERT OR REPLACE INTO world VALUES (1, ?, ?)", {Blob{state.world}, state.seconds});
        for (const Obituary& obituary : ended) {
            if (status) status = insert_life(database, obituary);
        }
        return status;
    };
    return record.write(insert, patience);
}

}  // namespace phasmid
