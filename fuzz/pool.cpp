#include <algorithm>
#include <set>
#include <string>

#include "base/file.h"
#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid::fuzz {
namespace {

/// The syntax has no way to end a value of several lines in a backslash, so that one gains a line break.
bool is_same_field(const Field& before, const Field& after) {
    const bool is_padded = before.value.ends_with('\\') && before.value.find('\n') != std::string::npos;
    return after.key == before.key && after.value == before.value + (is_padded ? "\n" : "");
}

void require_good_entry(const PoolEntry& entry) {
    std::set<std::string_view> keys;
    for (const Field& field : entry.object.fields) require(keys.insert(field.key).second, "no key occurs twice");
    const Result<Model> model = parse_entry(entry);
    require(model || !model.error().place.empty(), "an entry's error names its place");
}

}  // namespace

void check_pool(std::string_view bytes) {
    const std::string text = confined(decode_text(bytes));
    require(text.find('\r') == std::string::npos, "decoded text has no carriage return");
    const std::string file = sandbox_file("input.gen");
    const Result<GenePool> pool = read_gene_pool(text, file);
    if (!pool) {
        require(!pool.error().message.empty(), "a refusal has a message");
        return;
    }
    for (const Diagnostic& warning : pool->warnings) require(!warning.place.empty(), "a warning names its place");
    for (const PoolEntry& entry : pool->entries) require_good_entry(entry);

    const Result<GenePool> again = read_gene_pool(write_gene_pool(pool->entries), file);
    require(again && again->entries.size() == pool->entries.size(), "a written pool has all its entries");
    for (std::size_t i = 0; i < pool->entries.size(); ++i) {
        require(std::ranges::equal(pool->entries[i].object.fields, again->entries[i].object.fields, is_same_field),
                "a written pool keeps every field");
    }
}

}  // namespace phasmid::fuzz
