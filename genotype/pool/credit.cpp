#include "genotype/pool/credit.h"

#include "base/format.h"
#include "base/text.h"

namespace phasmid {

std::string Credit::name_of(std::int64_t number) const {
    return fmt::format("{} {}", name.empty() ? "creature" : name, number);
}

Credit credit_of(const PoolEntry& entry) {
    const auto field = [&](std::string_view key) {
        const Field* found = entry.object.find(key);
        return found != nullptr ? trim(found->value) : std::string_view{};
    };
    std::string_view name = field("name");
    const std::size_t blank = name.rfind(' ');
    const std::string_view stem = name.substr(0, blank);
    const bool is_numbered = blank != std::string_view::npos && parse_integer(name.substr(blank + 1));
    if (is_numbered && name.substr(blank + 1) == field("num")) name = stem;
    if (is_numbered && (stem == "creature" || stem == "founder" || stem == "control")) name = {};
    return {std::string{name}, std::string{field(author_field)}};
}

void set_author(PoolEntry& entry, std::string_view author) {
    if (!author.empty()) return entry.object.set(author_field, std::string{author});
    std::erase_if(entry.object.fields, [](const Field& field) { return field.key == author_field; });
}

}  // namespace phasmid
