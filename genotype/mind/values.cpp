// The text of one field's value, in both directions.
#include "base/format.h"
#include "base/text.h"
#include "genotype/mind/fields.h"
#include "neuro/mind/rule.h"
#include "neuro/mind/tissue.h"

namespace phasmid::mind {
namespace {

using Names = std::span<const std::string_view>;
using Pieces = std::vector<std::string_view>;

constexpr std::size_t longest_quoted = 40;

constexpr auto receiving_sites = std::to_array<std::string_view>(
    {"threshold", "leakage", "gain", "suscept_rate0", "stw_rate0", "ltw_interval0", "gain_interval0", "loss_interval0",
     "suscept_rate1", "stw_rate1", "ltw_interval1", "gain_interval1", "loss_interval1", "chem0", "chem1", "chem2",
     "chem3", "chem4", "chem5"});
constexpr auto emitting_sites = std::to_array<std::string_view>({"activity", "loose0", "loose1"});
static_assert(receiving_sites.size() == site::first_receiving_cell);

Names chemical_names() {
    static const auto names = [] {
        std::array<std::string_view, 256> all;
        for (int i = 0; i < 256; ++i) all[i] = chemical_name(i);
        return all;
    }();
    return names;
}

std::string write_choice(Names names, int value) {
    return value < std::ssize(names) && !names[value].empty() ? std::string{names[value]} : std::to_string(value);
}

std::string write_locus(Locus locus, bool emits) {
    if (locus.organ == 0) {
        const Names sites = emits ? Names{emitting_sites} : Names{receiving_sites};
        const int cell = locus.site - static_cast<int>(sites.size());
        return lobe_name(locus.tissue) + "." +
               (cell < 0 ? std::string{sites[locus.site]} : cell_name(locus.tissue, cell));
    }
    if (locus.organ == 1 && locus.tissue == site::drives) return "body." + write_choice(drive_names, locus.site);
    if (locus.organ == 1 && locus.tissue == site::blood) return fmt::format("blood.{}", locus.site);
    if (emits && locus == Locus{1, site::somatic, 0}) return "body.effort";
    if (emits && locus == Locus{1, site::senses, 0}) return "body.always";
    if (emits && locus == Locus{1, site::senses, 1}) return "body.asleep";
    if (emits && locus == Locus{1, site::senses, 5}) return "body.neighbours";
    return fmt::format("{}.{}.{}", locus.organ, locus.tissue, locus.site);
}

/// The items of a rule or a list, up to the last that is not all zeros.
std::string write_items(const GeneField& field, std::span<const Byte> bytes) {
    const std::size_t step = field.type == FieldType::rule ? 1 : 2;
    std::vector<std::string> items;
    for (; std::ranges::any_of(bytes, [](Byte byte) { return byte != 0; }); bytes = bytes.subspan(step)) {
        if (field.type == FieldType::rule) {
            items.emplace_back(op_names[bytes[0] % op::count]);
        } else if (field.type == FieldType::triggers) {
            items.push_back(lobe_name(bytes[0]) + "." + cell_name(bytes[0], bytes[1]));
        } else {
            items.push_back((bytes[0] == 1 ? "" : fmt::format("{} ", bytes[0])) +
                            write_choice(chemical_names(), bytes[1]));
        }
    }
    const std::string text = join(items, step == 1 ? " " : " + ");
    return text.empty() || text.find(' ') != std::string::npos ? '"' + text + '"' : text;
}

Pieces blank_separated(std::string_view text) {
    Pieces words;
    while (!(text = trim(text)).empty()) {
        words.push_back(text.substr(0, text.find_first_of(blanks)));
        text.remove_prefix(words.back().size());
    }
    return words;
}

/// The index of `value` among the names that `name_of` gives for each index below `count`.
template <class NameOf>
Result<int> find_named(std::string_view value, int count, const NameOf& name_of, std::string_view what,
                       std::string_view example, std::string_view text) {
    std::vector<std::string> names;
    for (int i = 0; i < count; ++i) {
        if (names.emplace_back(name_of(i)) == value) return i;
    }
    return fail(span_in(text, value), fmt::format("there is no {} `{}`", what, shortened(value, longest_quoted)),
                suggest(value, names, fmt::format("one is {}", example)));
}

Status read_locus(std::span<Byte> bytes, bool emits, std::string_view value, std::string_view text) {
    const Pieces pieces = split(value, '.');
    if (pieces.size() == 3) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Result<int> number = read_choice(pieces[i], {}, 256, "number", text);
            if (!number) return pass_on(number);
            bytes[i] = *number;
        }
        return {};
    }
    std::vector<Locus> tissues{{1, site::drives}, {1, site::blood}, {1, site::somatic}, {1, site::senses}};
    if (pieces.size() == 2 && pieces[0] != "body" && pieces[0] != "blood") {
        const Result<int> lobe = read_choice(pieces[0], lobe_names, 256, "lobe", text);
        if (!lobe) return pass_on(lobe);
        tissues = {{0, static_cast<Byte>(*lobe)}};
    }
    const auto locus_at = [&](int i) {
        return Locus{tissues[i / 256].organ, tissues[i / 256].tissue, static_cast<Byte>(i)};
    };
    const Result<int> found = find_named(
        value, 256 * static_cast<int>(tissues.size()), [&](int i) { return write_locus(locus_at(i), emits); },
        emits ? "emitter locus" : "receptor locus",
        emits ? "body.effort or concept.loose0" : "body.hunger or decision.chem0", text);
    if (!found) return pass_on(found);
    const Locus locus = locus_at(*found);
    std::ranges::copy(bytes_of(locus), bytes.begin());
    return {};
}

Status read_trigger(std::span<Byte> bytes, std::string_view value, std::string_view text) {
    const Pieces pieces = split(value, '.');
    if (pieces.size() != 2) return fail(span_in(text, value), "a trigger is a lobe and a cell", "such as drive.hunger");
    const Result<int> lobe = read_choice(pieces[0], lobe_names, 256, "lobe", text);
    if (!lobe) return pass_on(lobe);
    std::array<std::string, category_cells> names;
    for (int cell = 0; cell < category_cells; ++cell) names[cell] = cell_name(*lobe, cell);
    const Result<int> cell = read_choice(pieces[1], Pieces(names.begin(), names.end()), 256, "cell", text);
    if (!cell) return pass_on(cell);
    bytes[0] = *lobe;
    bytes[1] = *cell;
    return {};
}

Status read_dose(std::span<Byte> bytes, std::string_view value, std::string_view text) {
    const Pieces words = blank_separated(value);
    if (words.empty() || words.size() > 2)
        return fail(span_in(text, value), "expected a chemical, or an amount and a chemical",
                    "such as \"2 glucose + pain\"");
    const Result<int> amount = words.size() == 2 ? read_choice(words[0], {}, 256, "amount", text) : Result<int>{1};
    if (!amount) return pass_on(amount);
    const Result<int> chemical = read_choice(words.back(), chemical_names(), 256, "chemical", text);
    if (!chemical) return pass_on(chemical);
    bytes[0] = *amount;
    bytes[1] = *chemical;
    return {};
}

Status read_code(std::span<Byte> bytes, std::string_view value, std::string_view text) {
    const std::string lower = in_lower_case(value);
    const auto known = std::ranges::find(op_names, lower) - op_names.begin();
    if (known < op::count) {
        bytes[0] = static_cast<Byte>(known);
        return {};
    }
    return fail(span_in(text, value), fmt::format("a rule has no word `{}`", shortened(value, longest_quoted)),
                parse_integer(value) ? "its only numbers are 0, 1, 32, 64, 128 and 255"
                                     : suggest(lower, std::vector<std::string>(op_names.begin(), op_names.end())));
}

Status read_items(const GeneField& field, std::span<Byte> bytes, std::string_view value, std::string_view text) {
    const bool is_rule = field.type == FieldType::rule;
    const std::size_t step = is_rule ? 1 : 2;
    const Pieces items = is_rule || trim(value).empty() ? blank_separated(value) : split(value, '+');
    if (items.size() * step > bytes.size()) {
        return fail(
            span_in(text, trim(items[bytes.size() / step])),
            fmt::format("`{}` holds at most {} {}", field.key, bytes.size() / step, is_rule ? "words" : "items"));
    }
    std::ranges::fill(bytes, 0);
    const auto read_pair = field.type == FieldType::doses ? read_dose : read_trigger;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (Status status = (is_rule ? read_code : read_pair)(bytes.subspan(i * step), trim(items[i]), text); !status)
            return status;
    }
    return {};
}

}  // namespace

Result<int> read_choice(std::string_view value, Names names, int count, std::string_view what, std::string_view text) {
    const auto named = std::ranges::find(names, value);
    if (named != names.end() && !value.empty()) return static_cast<int>(named - names.begin());
    const std::optional<std::int64_t> number = parse_integer(value);
    if (number && *number >= 0 && *number < count) return static_cast<int>(*number);

    const std::string shown = shortened(value, longest_quoted);
    if (number || names.empty()) {
        return fail(span_in(text, value),
                    fmt::format("the {} must be a whole number from 0 to {}, not `{}`", what, count - 1, shown));
    }
    std::vector<std::string> known;
    for (const std::string_view name : names) {
        if (!name.empty()) known.emplace_back(name);
    }
    return fail(span_in(text, value), fmt::format("there is no {} `{}`", what, shown),
                suggest(value, known, "the names are " + shortened(join(known, ", "), 200)));
}

std::string write_value(const GeneField& field, std::span<const Byte> gene) {
    const std::span<const Byte> bytes = gene.subspan(field.offset, field.size);
    if (field.type == FieldType::receiving_locus || field.type == FieldType::emitting_locus)
        return write_locus({bytes[0], bytes[1], bytes[2]}, field.type == FieldType::emitting_locus);
    if (field.size > 1) return write_items(field, bytes);
    return write_choice(field.type == FieldType::chemical ? chemical_names() : field.names, bytes[0]);
}

Status read_value(const GeneField& field, std::span<Byte> gene, std::string_view value, std::string_view text) {
    const std::span<Byte> bytes = gene.subspan(field.offset, field.size);
    if (field.type == FieldType::receiving_locus || field.type == FieldType::emitting_locus)
        return read_locus(bytes, field.type == FieldType::emitting_locus, value, text);
    if (field.size > 1) return read_items(field, bytes, value, text);
    const Names names = field.type == FieldType::chemical ? chemical_names() : field.names;
    const bool is_plain = field.type == FieldType::number || field.type == FieldType::flag;
    const std::string what = is_plain ? fmt::format("`{}` value", field.key) : std::string{field.key};
    return read_choice(value, names, field.count, what, text).map([&](Byte byte) { bytes[0] = byte; });
}

}  // namespace phasmid::mind
