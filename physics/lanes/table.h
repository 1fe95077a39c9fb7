// Rows of numbers for several bodies side by side, one body in each lane.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "base/lanes.h"

namespace phasmid::lanes {

/// `Row<F>` is a struct that has nothing but F's in it. A kernel sees the rows with a vector of the table's width for
/// F. All other code reads and writes one lane, and need not know the width. A body by itself has a width of 1.
template <template <class> class Row, class Number>
class Table {
public:
    using One = Row<Number>;

    /// All zeros.
    void reset(int rows, int width) {
        size_ = rows;
        width_ = width;
        lines_.assign((sizeof(One) * rows * width + sizeof(Line) - 1) / sizeof(Line), Line{});
    }

    [[nodiscard]] int size() const { return size_; }

    template <class F>
    [[nodiscard]] std::span<Row<F>> as() {
        return {reinterpret_cast<Row<F>*>(lines_.data()), static_cast<std::size_t>(size_)};
    }
    template <class F>
    [[nodiscard]] std::span<const Row<F>> as() const {
        return {reinterpret_cast<const Row<F>*>(lines_.data()), static_cast<std::size_t>(size_)};
    }

    template <class Field>
    [[nodiscard]] Field get(int row, int lane, Field One::* field) const {
        return gather<Field>(place_of(row, lane, column_of(field)));
    }
    [[nodiscard]] One get(int row, int lane) const { return gather<One>(place_of(row, lane, 0)); }

    template <class Field>
    void set(int row, int lane, Field One::* field, const std::type_identity_t<Field>& value) {
        scatter(place_of(row, lane, column_of(field)), value);
    }
    void set(int row, int lane, const One& value) { scatter(place_of(row, lane, 0), value); }

    /// Gives a lane of the rows from `first` on these values.
    void put(int first, int lane, std::span<const One> rows) {
        for (const One& row : rows) set(first++, lane, row);
    }
    /// The other way round.
    void take(int first, int lane, std::span<One> rows) const {
        for (One& row : rows) row = get(first++, lane);
    }

private:
    struct alignas(64) Line {
        std::array<Number, 64 / sizeof(Number)> numbers;
    };

    template <class Field>
    using Numbers = std::array<Number, sizeof(Field) / sizeof(Number)>;

    template <class Field>
    static std::size_t column_of(Field One::* field) {
        static constexpr One sample{};
        return reinterpret_cast<const Number*>(&(sample.*field)) - reinterpret_cast<const Number*>(&sample);
    }

    [[nodiscard]] std::size_t place_of(std::size_t row, int lane, std::size_t column) const {
        return (row * std::tuple_size_v<Numbers<One>> + column) * width_ + lane;
    }

    template <class Field>
    [[nodiscard]] Field gather(std::size_t place) const {
        const Number* first = reinterpret_cast<const Number*>(lines_.data()) + place;
        Numbers<Field> numbers;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = first[i * width_];
        return std::bit_cast<Field>(numbers);
    }

    template <class Field>
    void scatter(std::size_t place, const Field& value) {
        Number* first = reinterpret_cast<Number*>(lines_.data()) + place;
        const auto numbers = std::bit_cast<Numbers<Field>>(value);
#pragma GCC unroll 16
        for (std::size_t i = 0; i < numbers.size(); ++i) first[i * width_] = numbers[i];
    }

    std::vector<Line> lines_;
    int size_ = 0;
    int width_ = 1;
};

}  // namespace phasmid::lanes
