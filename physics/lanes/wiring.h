// Which row each joint holds on to, where that differs from lane to lane.
//
// Bodies in one pack are alike, so a joint has only a few rows among all the lanes. Visiting each of those under a
// mask is much faster than the processor's gathers and scatters.
#pragma once

#include <algorithm>

#include "physics/lanes/table.h"
#include "physics/lanes/vector.h"

namespace phasmid::lanes {

template <class F>
struct Flag {
    F is_set{};  ///< 1 or 0.
};

/// The row that one end of a joint has in each lane.
template <class F, class Row>
class Among {
public:
    Among() = default;
    Among(Row* rows, std::span<const int> choices, const Flag<F>* flags)
        : first_(rows + choices.front()), rows_(rows), choices_(choices), flags_(flags) {}

    template <class Field>
    [[nodiscard]] Field get(Field Row::* field) const {
        Field value = first_->*field;
        if constexpr (!Scalar<F>) {
            for (std::size_t i = 1; i < choices_.size(); ++i) value = pick(mask(i), rows_[choices_[i]].*field, value);
        }
        return value;
    }

    /// These two leave alone a lane that lacks the joint, but for making 0 of -0.
    template <class Field>
    void add(Field Row::* field, const Field& amount) const {
        for_each(field, amount, [](Field& value, const Field& own) { value = value + own; });
    }
    template <class Field>
    void subtract(Field Row::* field, const Field& amount) const {
        for_each(field, amount, [](Field& value, const Field& own) { value = value - own; });
    }

private:
    template <class Field>
    void for_each(Field Row::* field, const Field& amount, const auto& change) const {
        if constexpr (Scalar<F>) {
            change(first_->*field, amount);
        } else {
            for (std::size_t i = 0; i < choices_.size(); ++i)
                change(rows_[choices_[i]].*field, pick(mask(i), amount, Field{}));
        }
    }

    [[nodiscard]] Mask<F> mask(std::size_t choice) const { return flags_[choice].is_set > 0; }

    Row* first_ = nullptr;
    Row* rows_ = nullptr;
    std::span<const int> choices_;
    const Flag<F>* flags_ = nullptr;
};

template <class Number>
class Wiring {
public:
    Wiring() = default;
    /// Of one body: the row of each end.
    explicit Wiring(std::vector<int> rows) : choices_(std::move(rows)) {}

    /// Of several bodies side by side.
    void join(std::span<const Wiring* const> bodies, int width) {
        std::size_t ends = 0;
        for (const Wiring* body : bodies) ends = std::max(ends, body->choices_.size());
        choices_.clear();
        starts_.assign(1, 0);
        lane_bits_.clear();
        for (std::size_t end = 0; end < ends; ++end) {
            for (int lane = 0; lane < std::ssize(bodies); ++lane) {
                if (end < bodies[lane]->choices_.size()) choose(bodies[lane]->choices_[end], lane);
            }
            starts_.push_back(static_cast<int>(choices_.size()));
        }
        flags_.reset(static_cast<int>(choices_.size()), width);
        for (int choice = 0; choice < flags_.size(); ++choice) {
            for (unsigned bits = lane_bits_[choice]; bits != 0; bits &= bits - 1)
                flags_.set(choice, std::countr_zero(bits), {1});
        }
    }

    /// For one body. As `Body::shape`: first by the number of rows, and then by how far back the first joints reach.
    [[nodiscard]] std::uint64_t shape(int rows) const {
        constexpr std::size_t joints = 16;
        auto number = static_cast<std::uint64_t>(rows);
        for (std::size_t end = 0; end < 2 * joints; end += 2) {
            const int reach = end < choices_.size() ? std::clamp(choices_[end + 1] - choices_[end], 0, 7) : 0;
            number = number << 3U | static_cast<std::uint64_t>(reach);
        }
        return number;
    }

    template <class F, class Row>
    [[nodiscard]] Among<F, Row> among(std::span<Row> rows, int end) const {
        if constexpr (Scalar<F>) {
            return {rows.data(), {&choices_[end], 1}, nullptr};
        } else {
            const int start = starts_[end];
            return {rows.data(),
                    {choices_.data() + start, choices_.data() + starts_[end + 1]},
                    &flags_.template as<F>()[start]};
        }
    }

private:
    void choose(int row, int lane) {
        const auto choice = std::find(choices_.begin() + starts_.back(), choices_.end(), row) - choices_.begin();
        if (choice == std::ssize(choices_)) {
            choices_.push_back(row);
            lane_bits_.push_back(0);
        }
        lane_bits_[choice] |= 1U << lane;
    }

    std::vector<int> choices_;  ///< The rows of the first end, then those of the second, and so on.
    std::vector<int> starts_;   ///< Of each end's choices.
    std::vector<unsigned> lane_bits_;
    Table<Flag, Number> flags_;  ///< By choice: the lanes that have it.
};

}  // namespace phasmid::lanes
