#include "base/json_reader.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

/// The library tells a handler nothing of positions, so the iterator that it reads through keeps the count.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view::const_iterator at{};
    std::size_t* taken = nullptr;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        ++at;
        ++*taken;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

/// Takes the parser's events. Each returns whether to go on.
class TreeBuilder {
public:
    using Kind = JsonValue::Kind;

    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Result<JsonValue> build() && {
        const CountingIterator begin{text_.begin(), &taken_};
        if (!nlohmann::json::sax_parse(begin, {text_.end()}, this)) return tl::unexpected(error_);
        return std::move(open_.front().items.front());
    }

    bool null() { return add({Kind::null}); }
    bool boolean(bool value) { return add({Kind::boolean, value ? 1.0 : 0.0}); }
    bool number_integer(std::int64_t value) { return add({Kind::number, static_cast<double>(value)}); }
    bool number_unsigned(std::uint64_t value) { return add({Kind::number, static_cast<double>(value)}); }
    bool number_float(double value, const std::string& /*text*/) { return add({Kind::number, value}); }
    bool string(std::string& value) { return add({Kind::string, 0, std::move(value)}); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return null(); }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) {
        if (position > text_.size()) return stop(text_.size(), "this JSON ends too early", "the file may be cut short");
        // The library's message has a heading before the cause, and may quote any amount of text after it.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(']') + 2);
        return stop(position, "this is not valid JSON", shortened(cause.substr(0, cause.find("; last read")), 100));
    }

private:
    [[nodiscard]] static Span before(std::size_t end) { return {end - std::min<std::size_t>(end, 1), end}; }

    bool stop(std::size_t end, std::string message, std::string hint = {}) {
        error_ = {before(end), std::move(message), std::move(hint)};
        return false;
    }

    /// Counts the value, and gives it its key and place.
    bool admit(JsonValue& value) {
        if (++values_ > max_json_values)
            return stop(taken_, fmt::format("this JSON has more than {} values, which is the limit", max_json_values));
        // A number ends only when the character after it has been read.
        value.span = before(value.kind == Kind::number && !is_digit(text_[taken_ - 1]) ? taken_ - 1 : taken_);
        value.key = std::exchange(key_, {});
        return true;
    }

    bool add(JsonValue value) {
        if (!admit(value)) return false;
        open_.back().items.push_back(std::move(value));
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() > max_json_nesting)
            return stop(taken_, fmt::format("this JSON is nested more than {} deep", max_json_nesting));
        return admit(open_.emplace_back(JsonValue{kind}));
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(value));
        return true;
    }

    std::string_view text_;
    std::size_t taken_ = 0;
    std::size_t values_ = 0;
    std::vector<JsonValue> open_{JsonValue{}};  ///< The first only holds the result.
    std::string key_;
    Diagnostic error_;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view member) const {
    const auto found = std::ranges::find(items.rbegin(), items.rend(), member, &JsonValue::key);
    return kind != Kind::object || found == items.rend() ? nullptr : &*found;
}

Result<JsonValue> read_json(std::string_view text) {
    return TreeBuilder{text}.build();
}

}  // namespace phasmid
