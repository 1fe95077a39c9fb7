#include "genotype/gestures/f1_strand.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/brackets.h"
#include "genotype/genotype.h"
#include "genotype/gestures/editor.h"

namespace phasmid::gestures {
namespace {

using Kind = Gene::Kind;

/// Where the comma or `)` that ends the branch is, or else the end.
std::size_t end_of_branch(std::span<const Bead> beads, std::size_t at) {
    for (int depth = 0; at < beads.size(); ++at) {
        const Kind kind = beads[at].kind;
        if (depth == 0 && (kind == Kind::comma || kind == Kind::close)) break;
        depth += int{kind == Kind::open} - int{kind == Kind::close};
    }
    return at;
}

/// Each keeps the blanks that follow its `(` or its comma, as a bead of no text.
Fork read_fork(std::span<const Bead> beads, std::size_t open) {
    Fork fork{.begin = open, .end = open};
    while (beads[fork.end].kind != Kind::close) {
        const std::size_t end = end_of_branch(beads, fork.end + 1);
        Beads& branch = fork.branches.emplace_back();
        if (end > fork.end + 1 && !beads[fork.end].blanks.empty())
            branch.push_back({Kind::modifier, "", beads[fork.end].blanks});
        std::ranges::copy(beads.subspan(fork.end + 1, end - fork.end - 1), std::back_inserter(branch));
        fork.end = end;
    }
    ++fork.end;
    return fork;
}

void write_fork(const std::vector<Beads>& branches, Beads& beads) {
    if (std::ranges::all_of(branches, &Beads::empty)) return;
    const bool is_bare = branches.size() == 1;
    for (const Beads& branch : branches) {
        if (!is_bare) beads.push_back(&branch == branches.data() ? Bead{Kind::open, "("} : Bead{Kind::comma, ","});
        beads.insert(beads.end(), branch.begin(), branch.end());
    }
    if (!is_bare) beads.push_back({Kind::close, ")"});
}

std::size_t first_modifier(std::span<const Bead> beads, std::size_t stick) {
    while (stick > 0 && beads[stick - 1].kind == Kind::modifier) --stick;
    return stick;
}

bool is_old_style_bracket(std::string_view bracket) {
    return is_old_style(trim(bracket.substr(1, bracket.size() - 2)));
}

struct IndexedItem {
    Span item;
    Span key;
    std::int64_t index = 0;
};

std::vector<IndexedItem> indexed_items(std::string_view bracket) {
    const std::string plain = without_typography(bracket);
    std::string_view contents = trim(std::string_view{plain}.substr(1, plain.size() - 2));
    contents.remove_prefix(is_old_style(contents) ? 1 : 0);
    std::vector<IndexedItem> items;
    for (const std::string_view item : split(contents, ',')) {
        const std::size_t colon = item.rfind(':');
        const std::string_view key = trim(item.substr(0, colon));
        const auto index = colon == std::string_view::npos || key.starts_with('+') ? std::nullopt : parse_integer(key);
        if (index && *index == static_cast<std::int32_t>(*index))
            items.push_back({span_in(plain, trim(item)), span_in(plain, key), *index});
    }
    return items;
}

/// Where each bracket of the old text now stands, among the brackets.
class BracketPlaces {
public:
    BracketPlaces(std::span<const Bead> beads, int old_count) : old_count_(old_count) {
        for (const Bead& bead : beads) {
            if (bead.kind == Kind::neuron) places_[{bead.number, bead.is_copy}] = count_++;
        }
    }

    /// Absent if it is gone. An input that pointed past the ends still does.
    [[nodiscard]] std::optional<std::int64_t> of(std::int64_t number, bool prefers_copy) const {
        if (number < 0 || number >= old_count_) return number < 0 ? number : number - old_count_ + count_;
        auto found = places_.find({number, prefers_copy});
        if (found == places_.end()) found = places_.find({number, false});
        return found == places_.end() ? std::nullopt : std::optional{found->second};
    }

private:
    std::map<std::pair<std::int64_t, bool>, std::int64_t> places_;
    int old_count_;
    int count_ = 0;
};

std::string renumbered(const Bead& bracket, const BracketPlaces& places) {
    const std::int64_t own = places.of(bracket.number, bracket.is_copy).value_or(0);
    std::string text = bracket.text;
    const std::vector<IndexedItem> items = indexed_items(text);
    for (const IndexedItem& item : std::views::reverse(items)) {
        const std::optional<std::int64_t> source = places.of(bracket.number + item.index, bracket.is_copy);
        if (!source) text = without_item(text, item.item);
        if (source && *source - own != item.index) text = spliced(text, {{item.key, std::to_string(*source - own)}});
    }
    return text;
}

}  // namespace

std::optional<Fork> Fork::divided(std::size_t count) const {
    Fork fork{begin, end, std::vector<Beads>(count)};
    for (std::size_t i = 0; i < branches.size(); ++i) {
        if (branches[i].empty()) continue;
        if ((i + 1) * (count + 1) % (branches.size() + 1) != 0) return std::nullopt;
        fork.branches[(i + 1) * (count + 1) / (branches.size() + 1) - 1] = branches[i];
    }
    return fork;
}

Result<Strand> Strand::read(std::string_view text) {
    const std::string plain = without_typography(text);
    std::vector<Diagnostic> warnings;
    const std::vector<Gene> genes = scan_f1(plain, read_prefix(plain).length, warnings).value();
    Strand strand;
    strand.prefix_ = text.substr(0, genes.front().span.begin);
    strand.beads.reserve(genes.size());
    int sticks = 0;
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const Gene& gene = genes[i];
        const Span gap{gene.span.end, i + 1 < genes.size() ? genes[i + 1].span.begin : text.size()};
        if (const std::string_view ignored = trim(gap.of(plain)); !ignored.empty())
            return fail(fmt::format("the text `{}` grows nothing", shortened(ignored, 20)), "delete or mend it first");
        Bead& bead = strand.beads.emplace_back(Bead{
            gene.kind, std::string{gene.kind == Kind::close ? ")" : gene.span.of(text)}, std::string{gap.of(text)}});
        if (gene.kind == Kind::stick) bead.number = sticks++;
        if (gene.kind == Kind::neuron) bead.number = strand.brackets_++;
    }
    return strand;
}

std::string Strand::write() const {
    const BracketPlaces places{beads, brackets_};
    std::string text = prefix_;
    for (const Bead& bead : beads)
        append(text, bead.kind == Kind::neuron && bead.number >= 0 ? renumbered(bead, places) : bead.text, bead.blanks);
    return text;
}

std::size_t Strand::find(Kind kind, int number) const {
    return std::ranges::find_if(beads, [&](const Bead& bead) { return bead.kind == kind && bead.number == number; }) -
           beads.begin();
}

std::size_t Strand::after_neurons(std::size_t stick) const {
    std::size_t end = stick + 1;
    for (std::size_t at = end; at < beads.size(); ++at) {
        if (beads[at].kind != Kind::neuron && beads[at].kind != Kind::modifier) break;
        if (beads[at].kind == Kind::neuron) end = at + 1;
    }
    return end;
}

Fork Strand::fork_from(std::size_t begin) const {
    std::size_t next = begin;
    while (next < beads.size() && beads[next].kind == Kind::modifier) ++next;
    if (next < beads.size() && beads[next].kind == Kind::open) return read_fork(beads, next);
    const std::size_t end = end_of_branch(beads, next);
    if (end == next) return {end, end, {{}}};
    const auto branch = std::span{beads}.subspan(begin, end - begin);
    return {begin, end, {{branch.begin(), branch.end()}}};
}

Fork Strand::fork_after(int stick) const {
    return fork_from(stick < 0 ? 0 : after_neurons(find(Kind::stick, stick)));
}

std::pair<Fork, std::size_t> Strand::fork_before(int stick) const {
    const std::size_t begin = first_modifier(beads, find(Kind::stick, stick));
    std::size_t at = begin;
    while (at > 0 && (beads[at - 1].kind == Kind::modifier || beads[at - 1].kind == Kind::neuron)) --at;
    if (at == 0 || beads[at - 1].kind == Kind::stick) return {fork_from(begin), 0};
    std::size_t branch = 0;
    for (int depth = 0; beads[--at].kind != Kind::open || depth > 0;) {
        branch += depth == 0 && beads[at].kind == Kind::comma ? 1 : 0;
        depth += int{beads[at].kind == Kind::close} - int{beads[at].kind == Kind::open};
    }
    return {read_fork(beads, at), branch};
}

Strand Strand::with(const Fork& fork) const {
    Strand strand = *this;
    strand.beads.resize(fork.begin);
    write_fork(fork.branches, strand.beads);
    if (fork.end > fork.begin && beads[fork.end - 1].kind == Kind::close && beads[fork.begin].kind == Kind::open &&
        !strand.beads.empty())
        strand.beads.back().blanks += beads[fork.end - 1].blanks;
    std::ranges::copy(std::span{beads}.subspan(fork.end), std::back_inserter(strand.beads));
    return strand;
}

Beads mirror_image(std::span<const Bead> branch) {
    Beads image;
    for (std::size_t at = 0; at < branch.size(); ++at) {
        if (branch[at].kind == Kind::open) {
            std::vector<Beads> branches = read_fork(branch, at).branches;
            std::ranges::reverse(branches);
            for (Beads& one : branches) one = mirror_image(one);
            write_fork(branches, image);
            break;
        }
        Bead& bead = image.emplace_back(branch[at]);
        bead.is_copy = true;
        if (bead.kind == Kind::modifier && bead.text.find_first_of("RrCcQq") == 0)
            bead.text[0] = is_upper(bead.text[0]) ? to_lower(bead.text[0]) : to_upper(bead.text[0]);
    }
    return image;
}

void set_modifier(Beads& beads, std::size_t stick, char letter, int count) {
    const auto first = beads.begin() + static_cast<std::ptrdiff_t>(first_modifier(beads, stick));
    const auto last = beads.begin() + static_cast<std::ptrdiff_t>(stick);
    const auto kept = std::remove_if(first, last, [&](const Bead& bead) { return to_upper(bead.text[0]) == letter; });
    beads.insert(beads.erase(kept, last), std::abs(count), {Kind::modifier, {count < 0 ? to_lower(letter) : letter}});
}

std::string without_item(std::string_view bracket, Span item) {
    const std::size_t before = bracket.rfind(',', item.begin);
    const std::size_t after = bracket.find(',', item.end);
    if (before != std::string_view::npos) item.begin = before;
    if (before == std::string_view::npos && after != std::string_view::npos) item.end = after + 1;
    std::string rest = spliced(bracket, {{item}});
    // `[|]` would be the bare muscle, where `[|1:2]` had an N before it.
    return is_old_style_bracket(bracket) && !is_old_style_bracket(rest) ? spliced(bracket, {{item, "N"}}) : rest;
}

}  // namespace phasmid::gestures
