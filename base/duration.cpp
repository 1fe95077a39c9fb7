#include "base/duration.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.h"

namespace phasmid {
namespace {

constexpr double longest_duration = 10 * 365 * 86400.0;

std::optional<double> seconds_with_unit(std::string_view text) {
    constexpr auto lengths = std::to_array<double>({1, 60, 3600, 86400});
    const std::size_t unit = text.empty() ? std::string_view::npos : std::string_view{"smhd"}.find(text.back());
    if (unit == std::string_view::npos) return parse_real(text);
    return parse_real(trim(text.substr(0, text.size() - 1))).value_or(0) * lengths[unit];
}

std::optional<double> seconds_on_clock(std::string_view text) {
    const std::vector<std::string_view> fields = split(text, ':');
    if (fields.size() > 3 || text.find_first_not_of("0123456789:") != std::string_view::npos) return std::nullopt;
    double seconds = 0;
    for (const std::string_view& field : fields) {
        const std::optional<double> count = parse_real(field);
        if (!count || (&field != fields.data() && *count >= 60)) return std::nullopt;
        seconds = 60 * seconds + *count;
    }
    return seconds;
}

/// Slurm's `1-12`, `1-12:30` and `1-12:30:00`.
std::optional<double> seconds_with_days(std::string_view days, std::string_view clock) {
    std::string whole{clock};
    while (std::ranges::count(whole, ':') < 2) whole += ":0";
    const std::optional<std::int64_t> count = parse_integer(days);
    const std::optional<double> rest = seconds_on_clock(whole);
    return count && rest && *rest < 86400 ? std::optional{86400 * static_cast<double>(*count) + *rest} : std::nullopt;
}

std::optional<double> seconds_in(std::string_view text) {
    if (const std::size_t dash = text.find_first_not_of("0123456789"); dash < text.size() && text[dash] == '-')
        return seconds_with_days(text.substr(0, dash), text.substr(dash + 1));
    return text.find(':') == std::string_view::npos ? seconds_with_unit(text) : seconds_on_clock(text);
}

}  // namespace

std::optional<double> parse_duration(std::string_view text) {
    const std::optional<double> seconds = seconds_in(trim(text));
    return seconds > 0.0 && seconds <= longest_duration ? seconds : std::nullopt;
}

}  // namespace phasmid
