#include "render/studio/state/library.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "render/studio/state/background.h"

namespace phasmid {
namespace {

constexpr std::size_t batch_size = 64;

std::optional<double> value_of(const Library::Item& item, Library::Column column) {
    if (!item.score || item.score->error) return std::nullopt;
    if (column == Library::Column::fitness) return item.score->fitness;
    return column == Library::Column::speed ? item.score->trial.measures.speed : item.score->trial.measures.parts;
}

}  // namespace

void Library::add(Input input, std::optional<Score> score) {
    items_.push_back({std::move(input), std::move(score)});
    order_.clear();
}

void Library::revise_foreign(void (*change)(Settings&)) {
    std::vector<Item> items = std::move(items_);
    clear();
    std::map<std::shared_ptr<const Settings>, std::shared_ptr<const Settings>> revised;
    for (Item& item : items) {
        if (!item.input.entry.is_foreign) continue;
        std::shared_ptr<const Settings>& settings = revised[item.input.settings];
        if (!settings) {
            Settings changed = *item.input.settings;
            change(changed);
            settings = std::make_shared<const Settings>(std::move(changed));
        }
        item.input.settings = settings;
        item.score.reset();
    }
    items_ = std::move(items);
}

void Library::clear() {
    std::exchange(stop_, {}).request_stop();
    measuring_ = {};
    items_.clear();
    order_.clear();
    next_to_measure_ = 0;
    ++edition_;
}

void Library::poll() {
    if (measuring_.valid()) {
        if (measuring_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        for (const Evaluation& evaluation : measuring_.get()) {
            Item& item = items_[next_to_measure_++];
            const Result<Model> model = item.input.grow();
            item.score = {model ? std::nullopt : std::optional{model.error()}, evaluation.trial,
                          evaluation.fitness.front()};
        }
        order_.clear();
    }
    while (next_to_measure_ < items_.size() && items_[next_to_measure_].score) ++next_to_measure_;
    std::vector<Input> batch;
    for (std::size_t i = next_to_measure_; i < items_.size() && !items_[i].score && batch.size() < batch_size; ++i) {
        batch.push_back(items_[i].input);
    }
    if (!batch.empty()) measuring_ = start_scoring(std::move(batch), stop_.get_token());
}

void Library::sort_by(std::optional<Column> column, bool descending) {
    column_ = column;
    descending_ = descending;
    order_.clear();
}

const std::vector<int>& Library::order() {
    if (order_.size() == items_.size()) return order_;
    order_.resize(items_.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (!column_) return order_;
    std::ranges::stable_sort(order_, [&](int a, int b) {
        if (column_ == Column::name)
            return items_[descending_ ? b : a].input.name < items_[descending_ ? a : b].input.name;
        const auto first = value_of(items_[a], *column_);
        const auto second = value_of(items_[b], *column_);
        if (!first || !second) return first.has_value() && !second;
        return descending_ ? *first > *second : *first < *second;
    });
    return order_;
}

}  // namespace phasmid
