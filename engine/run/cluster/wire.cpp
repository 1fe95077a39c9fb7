#include "engine/run/cluster/wire.h"

#include <sstream>
#include <type_traits>

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

namespace phasmid {

// cereal finds these by their arguments' namespace. A structured binding stops compiling when a field is added, so
// none can be forgotten.

template <class Stream>
void serialize(Stream& stream, Individual& individual) {
    auto& [id, genotype, fitness, operators, objectives, features, splits] = individual;
    stream(id, genotype, fitness, operators, objectives, features, splits);
}

template <class Stream>
void serialize(Stream& stream, Rivals::Rival& rival) {
    auto& [features, splits] = rival;
    stream(features, splits);
}

template <class Stream>
void serialize(Stream& stream, Rivals& rivals) {
    auto& [holders, entry] = rivals;
    stream(holders, entry);
}

template <class Stream>
void serialize(Stream& stream, Round& round) {
    auto& [stage, layout, population, champions] = round;
    stream(stage, layout, population, champions);
}

/// The rivals and the opponents that a batch shares are sent once.
template <class Stream>
void serialize(Stream& stream, Recipe& recipe) {
    auto& [parent, mate, mutations, emphasis, rivals, step, numbers, round] = recipe;
    stream(parent, mate, mutations, emphasis, rivals, step, numbers, round);
}

template <class Stream>
void serialize(Stream& stream, ScoredChild& child) {
    auto& [individual, generation, parents, round, trial] = child;
    static_assert(std::is_trivially_copyable_v<TrialResult>);
    stream(individual, generation, parents, round, cereal::binary_data(&trial, sizeof trial));
}

namespace {

template <class... Values>
std::string pack_values(const Values&... values) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(values...);
    return std::move(bytes).str();
}

template <class... Values>
void unpack_values(std::string_view bytes, Values&... values) {
    std::istringstream stream{std::string{bytes}};
    cereal::BinaryInputArchive{stream}(values...);
}

}  // namespace

std::string pack_order(const Order& order) {
    return pack_values(order.first_id, order.recipes);
}

Order unpack_order(std::string_view bytes) {
    Order order;
    unpack_values(bytes, order.first_id, order.recipes);
    return order;
}

std::string pack_children(const Result<std::vector<ScoredChild>>& children) {
    return children ? pack_values(std::string{}, *children)
                    : pack_values(children.error().message, std::vector<ScoredChild>{});
}

Result<std::vector<ScoredChild>> unpack_children(std::string_view bytes) {
    std::string error;
    std::vector<ScoredChild> children;
    unpack_values(bytes, error, children);
    if (!error.empty()) return fail(error);
    return children;
}

}  // namespace phasmid
