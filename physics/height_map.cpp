#include "physics/height_map.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/random.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr double highest = 1000;
constexpr double random_relief = 1;  // Random heights lie within ± this.
constexpr std::string_view map_example = "a map looks like  m 3 2 567 765,  M 2 1 0 0.5  or  r 5 5";

class MapReader {
public:
    MapReader(std::string_view text, std::int64_t default_seed)
        : text_(text), rest_(trim(text)), map_{.text = std::string{text}}, default_seed_(default_seed) {}

    Result<HeightMap> read() && {
        if (rest_.empty()) return HeightMap{map_.text, 1, 1, {{}}};
        const std::string_view head = word();
        const Status status = read_scaling(head)
                                  .and_then([&] { return read_side(map_.columns); })
                                  .and_then([&] { return read_side(map_.rows); })
                                  .and_then([&] {
                                      if (head[0] == 'r') return draw_heights();
                                      return head[0] == 'm' ? read_digits() : read_heights();
                                  });
        if (!status) return pass_on(status);
        if (!rest_.empty()) return refuse(rest_, fmt::format("this is more than the {} cells of the map", size()));
        if (!std::ranges::all_of(map_.cells, [](const HeightMap::Cell& c) { return std::abs(c.height) <= highest; }))
            return refuse(head, fmt::format("this map has a height beyond ±{} m", highest));
        lay_ramps();
        measure();
        return std::move(map_);
    }

private:
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(map_.columns) * map_.rows; }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_ = trim(rest_.substr(taken.size()));
        return taken;
    }

    std::string_view word() { return take(rest_.find_first_of(blanks)); }

    [[nodiscard]] tl::unexpected<Diagnostic> refuse(std::string_view piece, std::string message) const {
        return fail(span_in(text_, piece), std::move(message), std::string{map_example});
    }

    [[nodiscard]] Status refuse_short() const {
        return refuse(rest_, fmt::format("the map ends after {} of its {} cells", map_.cells.size(), size()));
    }

    Status read_scaling(std::string_view head) {
        if (head[0] != 'm' && head[0] != 'M' && head[0] != 'r') return refuse(head, "a map starts with m, M or r");
        std::string_view scaling = head.substr(1);
        std::optional<double> factor = 1;
        if (scaling.starts_with('*')) {
            // The offset starts at the first sign that is not the factor's own or its exponent's.
            std::size_t end = 2;
            while ((end = scaling.find_first_of("+-", end)) != std::string_view::npos &&
                   to_lower(scaling[end - 1]) == 'e')
                ++end;
            end = std::min(end, scaling.size());
            factor = parse_real(scaling.substr(1, end - 1));
            scaling.remove_prefix(end);
        }
        const std::optional<double> offset = scaling.empty() ? 0 : parse_real(scaling);
        if (!factor || !offset || !(scaling.empty() || scaling[0] == '+' || scaling[0] == '-'))
            return refuse(head, "the letter may be followed only by a scaling such as *0.5+1, and then a blank");
        factor_ = *factor;
        offset_ = *offset;
        return {};
    }

    Status read_side(int& side) {
        const std::string_view given = word();
        const std::int64_t number = parse_integer(given).value_or(0);
        if (number < 1 || number > max_map_side)
            return refuse(given, fmt::format("a map's side must be a whole number from 1 to {}", max_map_side));
        side = static_cast<int>(number);
        return {};
    }

    void add(double height, char ramp = 0) {
        map_.cells.push_back({height * factor_ + offset_});
        ramps_.push_back(ramp);
    }

    Status read_digits() {
        while (map_.cells.size() < size()) {
            if (rest_.empty()) return refuse_short();
            const std::string_view cell = take(next_character(rest_, 0));
            if (cell == "-" || cell == "|") {
                add(0, cell[0]);
            } else if (is_digit(cell[0])) {
                add(cell[0] - '5');
            } else {
                return refuse(cell, fmt::format("`{}` is no digit or ramp", printable(cell)));
            }
        }
        return {};
    }

    Status read_heights() {
        while (map_.cells.size() < size()) {
            if (rest_.empty()) return refuse_short();
            const std::string_view given = word();
            const std::optional<double> height = parse_real(given);
            if (!height)
                return refuse(given, fmt::format("`{}` is no height; decimals need a point", printable(given)));
            add(*height);
        }
        return {};
    }

    Status draw_heights() {
        const std::string_view given = word();
        const std::optional<std::int64_t> seed = given.empty() ? default_seed_ : parse_integer(given);
        if (!seed) return refuse(given, "a random map's seed must be a whole number");
        map_.is_unseeded = given.empty();
        for (Rng rng(*seed); map_.cells.size() < size();) add(rng.uniform(-random_relief, random_relief));
        return {};
    }

    void lay_ramps() {
        for (int row = 0; row < map_.rows; ++row)
            lay_ramps_along(row * map_.columns, 1, map_.columns, '-', &HeightMap::Cell::rise_x);
        for (int column = 0; column < map_.columns; ++column)
            lay_ramps_along(column, map_.columns, map_.rows, '|', &HeightMap::Cell::rise_y);
    }

    /// A run of ramps is one slope between the cells at its two ends. Beyond the map is ground level.
    void lay_ramps_along(int first, int stride, int count, char ramp, double HeightMap::Cell::* rise) {
        const auto height = [&](int i) {
            return i < 0 || i == count ? offset_ : map_.cells[first + i * stride].height;
        };
        for (int begin = 0, end = 0; begin < count; begin = ++end) {
            while (end < count && ramps_[first + end * stride] == ramp) ++end;
            for (int i = begin; i < end; ++i) {
                HeightMap::Cell& cell = map_.cells[first + i * stride];
                cell.*rise = (height(end) - height(begin - 1)) / (end - begin);
                cell.height = height(begin - 1) + cell.*rise * (i - begin + 0.5);
            }
        }
    }

    void measure() {
        const auto height = [&](int column, int row) {
            return column < 0 || column == map_.columns || row < 0 || row == map_.rows ? 0
                                                                                       : map_.at(column, row).height;
        };
        for (const auto& [middle, rise_x, rise_y] : map_.cells)
            map_.highest = std::max(map_.highest, middle + (std::abs(rise_x) + std::abs(rise_y)) / 2);
        for (int row = 0; row <= map_.rows; ++row) {
            for (int column = 0; column <= map_.columns; ++column) {
                map_.greatest_step =
                    std::max({map_.greatest_step, std::abs(height(column, row) - height(column - 1, row)),
                              std::abs(height(column, row) - height(column, row - 1))});
            }
        }
    }

    std::string_view text_;
    std::string_view rest_;
    HeightMap map_;
    std::string ramps_;  ///< By cell.
    double factor_ = 1;
    double offset_ = 0;
    std::int64_t default_seed_;
};

}  // namespace

Result<HeightMap> parse_height_map(std::string_view text, std::int64_t default_seed) {
    return MapReader{text, default_seed}.read();
}

}  // namespace phasmid
