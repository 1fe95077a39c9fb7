// What the user can say to a mind.
#include "base/format.h"
#include "base/text.h"
#include "neuro/mind/state.h"

namespace phasmid {
namespace {

constexpr std::span verb_names = std::span{mind::action_names}.first<mind::action::right + 1>();

std::optional<Trigger> standard_meaning(std::string_view word) {
    for (std::size_t i = 0; i < verb_names.size(); ++i) {
        if (verb_names[i] == word) return Trigger{mind::lobe::verb, static_cast<Byte>(i)};
    }
    for (std::size_t i = 0; i < category_names.size(); ++i) {
        if (category_names[i] == word)
            return Trigger{mind::lobe::noun, static_cast<Byte>(mind::cell_of(static_cast<Category>(i)))};
    }
    return std::nullopt;
}

std::vector<std::string> spoken_words(std::string_view text) {
    std::string plain = without_typography(text);
    for (char& c : plain)
        c = is_blank(c) || std::string_view{",.!?"}.find(c) != std::string_view::npos ? ' ' : to_lower(c);
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        if (!word.empty()) words.emplace_back(word);
    }
    return words;
}

Result<Trigger> meaning_of(std::string_view word, std::span<const OwnWord> vocabulary) {
    const auto own = std::ranges::find(vocabulary, word, &OwnWord::word);
    if (const auto meaning = standard_meaning(own != vocabulary.end() ? own->meaning : word)) return *meaning;
    std::vector<std::string> known(verb_names.begin(), verb_names.end());
    known.insert(known.end(), category_names.begin(), category_names.end());
    for (const OwnWord& taught : vocabulary) known.push_back(taught.word);
    return fail(fmt::format("it does not know the word `{}`", shortened(printable(word), mind::longest_word)),
                suggest(word, known, "it knows " + join(known, ", ")));
}

}  // namespace

Status Mind::hear(std::string_view words) {
    std::vector<Trigger> meanings;
    for (const std::string& word : spoken_words(words)) {
        const Result<Trigger> meaning = meaning_of(word, state_->vocabulary);
        if (!meaning) return pass_on(meaning);
        if (std::ranges::count(meanings, meaning->lobe, &Trigger::lobe) > 0) {
            return fail(fmt::format("`{}` is a second {}", word, mind::lobe_name(meaning->lobe)),
                        "say a verb, a noun, or one of each");
        }
        meanings.push_back(*meaning);
    }
    if (meanings.empty()) return fail("nothing was said", "say a verb, a noun, or one of each, such as `eat fruit`");
    for (const Trigger& meaning : meanings) fire(meaning.lobe, meaning.cell);
    state_->was_spoken_to = true;
    return {};
}

Status Mind::teach(std::string_view word, std::string_view meaning) {
    const std::vector<std::string> own = spoken_words(word);
    const std::vector<std::string> meant = spoken_words(meaning);
    if (own.size() != 1 || meant.size() != 1) return fail("it learns one word at a time, for one verb or noun");
    if (own[0].size() > mind::longest_word)
        return fail(fmt::format("a word may be at most {} bytes long", mind::longest_word));
    if (const Result<Trigger> known = meaning_of(meant[0], {}); !known) return pass_on(known);
    std::erase_if(state_->vocabulary,
                  [&](const OwnWord& old) { return old.word == own[0] || old.meaning == meant[0]; });
    state_->vocabulary.push_back({own[0], meant[0]});
    return {};
}

std::span<const OwnWord> Mind::vocabulary() const {
    return state_->vocabulary;
}

}  // namespace phasmid
