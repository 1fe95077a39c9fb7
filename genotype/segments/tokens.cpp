#include "genotype/segments/tokens.h"

#include <algorithm>

#include "base/text.h"

namespace phasmid::segments {

Token scan_token(std::string_view text, std::size_t at) {
    std::size_t begin = std::min(at, text.size());
    while (begin < text.size() && is_blank(text[begin])) ++begin;
    if (begin == text.size()) return {Token::Kind::end, {begin, begin}};
    const auto is_letter = [](char c) { return is_lower(to_lower(c)) || c == '_'; };
    const auto run_of = [&](Token::Kind kind, const auto& belongs) {
        std::size_t end = begin + 1;
        while (end < text.size() && belongs(text[end], text[end - 1])) ++end;
        return Token{kind, {begin, end}};
    };
    const char first = text[begin];
    if (first == '#') return run_of(Token::Kind::comment, [](char c, char /*last*/) { return c != '\n' && c != '\r'; });
    if (is_letter(first))
        return run_of(Token::Kind::word, [&](char c, char /*last*/) { return is_letter(c) || is_digit(c); });
    if (!is_digit(first) && first != '.') return {Token::Kind::sign, {begin, next_character(text, begin)}};
    return run_of(Token::Kind::number, [&](char c, char last) {
        return is_digit(c) || is_letter(c) || c == '.' || c == ',' || ((c == '-' || c == '+') && to_lower(last) == 'e');
    });
}

Token token_after(std::string_view text, std::size_t at) {
    Token token = scan_token(text, at);
    while (token.kind == Token::Kind::comment) token = scan_token(text, token.span.end);
    return token;
}

}  // namespace phasmid::segments
