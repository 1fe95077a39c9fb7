#include "genotype/f1/genes.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/modifiers.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

class Scanner {
public:
    Scanner(std::string_view text, std::size_t start, std::vector<Diagnostic>& warnings)
        : text_(text), at_(start), warnings_(warnings) {}

    Result<std::vector<Gene>> scan() && {
        const Span everything{at_, text_.size()};
        genes_.reserve(std::min<std::size_t>(text_.size(), 256));
        while (at_ < text_.size()) {
            const Span span{at_, at_ + 1};
            if (const Status status = scan_gene(); !status) return pass_on(status);
            if (genes_.size() > max_genes) return over_limit(max_genes, "genes", span);
        }
        if (!has_stick_) return fail(everything, "this genotype has no stick", "the simplest creature is X");
        if (!open_.empty()) {
            add_warning(warnings_, {genes_[open_.back()].span, "this branch is never closed", "add a ) at the end"});
        }
        genes_.insert(genes_.end(), open_.size(), {Gene::Kind::close, {at_, at_}});
        return std::move(genes_);
    }

private:
    void take(Gene::Kind kind, std::size_t length = 1) {
        genes_.push_back({kind, {at_, at_ + length}});
        at_ += length;
    }

    Status scan_gene() {
        const char c = text_[at_];
        if (c == '[') return scan_neuron();
        if (c == '(') return open_branches();
        if (is_blank(c)) {
            ++at_;
        } else if (c == 'X') {
            has_stick_ = true;
            take(Gene::Kind::stick);
        } else if (find_modifier(c) != nullptr) {
            take(Gene::Kind::modifier);
        } else if (c != ',' && c != ')') {
            return unknown_gene();
        } else if (open_.empty()) {
            ignore_up_to(text_.size(), fmt::format("this `{}` is outside any branch, so reading stops here", c),
                         "branches look like X(X,X)");
        } else if (c == ',') {
            ++genes_[open_.back()].branches;
            take(Gene::Kind::comma);
        } else {
            open_.pop_back();
            take(Gene::Kind::close);
            ignore_up_to(end_of_branch(), "nothing grows after a `)`, so this is ignored",
                         "move it inside the parentheses, into one of the branches");
        }
        return {};
    }

    Status scan_neuron() {
        const Span bracket{at_, at_ + 1};
        const std::size_t end = text_.find(']', at_);
        if (end == std::string_view::npos || text_.substr(0, end).find('[', at_ + 1) != std::string_view::npos) {
            return fail(bracket, "this neuron is never closed", "add a ]");
        }
        if (!has_stick_) return fail(bracket, "this neuron has no stick to sit on", "put it after an X");
        take(Gene::Kind::neuron, end + 1 - at_);
        return {};
    }

    Status open_branches() {
        if (open_.size() == max_f1_nesting) {
            return fail(Span{at_, at_ + 1}, fmt::format("branches are nested more than {} deep", max_f1_nesting));
        }
        open_.push_back(genes_.size());
        take(Gene::Kind::open);
        genes_.back().branches = 1;
        return {};
    }

    [[nodiscard]] Status unknown_gene() const {
        const Span span{at_, next_character(text_, at_)};
        std::string hint = "f1 has sticks X, branches (,), neurons [] and modifiers such as L, R and C";
        if (text_.find_first_of("X\n") == std::string_view::npos)
            hint = "if this was meant as the name of a file, there is no such file";
        if (text_[at_] == 'x') hint = "a stick is a capital X";
        if (text_[at_] == ']') hint = "a neuron starts with [";
        if (text_.substr(at_).starts_with("p:") || text_.substr(at_).starts_with("//")) {
            hint = "f0 must have //0 as its very first line";
        }
        if (text_.substr(at_).starts_with("/*"))
            hint = "a prefix must be the very first thing, with no blank before it";
        return fail(span, fmt::format("`{}` is not a gene", span.of(text_)), hint);
    }

    /// Where the comma or `)` that ends the current branch is.
    [[nodiscard]] std::size_t end_of_branch() const {
        if (open_.empty()) return text_.size();
        int depth = 0;
        for (std::size_t i = at_; i < text_.size(); ++i) {
            const char c = text_[i];
            if (depth == 0 && (c == ',' || c == ')')) return i;
            depth += int{c == '(' || c == '['} - int{c == ')' || (c == ']' && depth > 0)};
        }
        return text_.size();
    }

    void ignore_up_to(std::size_t end, std::string_view message, std::string_view hint) {
        const std::string_view ignored = trim(Span{at_, end}.of(text_));
        if (!ignored.empty())
            add_warning(warnings_, {span_in(text_, ignored), std::string{message}, std::string{hint}});
        at_ = end;
    }

    std::string_view text_;
    std::size_t at_;
    std::vector<Diagnostic>& warnings_;
    std::vector<Gene> genes_;
    std::vector<std::size_t> open_;  ///< The `open` genes not yet closed, innermost last.
    bool has_stick_ = false;
};

}  // namespace

Result<std::vector<Gene>> scan_f1(std::string_view text, std::size_t start, std::vector<Diagnostic>& warnings) {
    return Scanner{text, start, warnings}.scan();
}

}  // namespace phasmid
