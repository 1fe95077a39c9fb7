#include "engine/run/cluster/wire.h"

#include <cassert>
#include <cstring>
#include <type_traits>

namespace phasmid {
namespace {

/// Goes through a value's fields, to write them or to read them: so there is one list of the fields for both.
class Wire {
public:
    Wire() = default;
    explicit Wire(std::string_view bytes) : unread_(bytes), is_reading_(true) {}

    template <class... Values>
    void operator()(Values&... values) {
        (carry(values), ...);
    }

    [[nodiscard]] std::string written() && { return std::move(written_); }

private:
    void carry_bytes(void* data, std::size_t size) {
        if (!is_reading_) {
            written_.append(static_cast<const char*>(data), size);
            return;
        }
        assert(size <= unread_.size());
        std::memcpy(data, unread_.data(), size);
        unread_.remove_prefix(size);
    }

    template <class Plain>
        requires std::is_trivially_copyable_v<Plain>
    void carry(Plain& value) {
        carry_bytes(&value, sizeof value);
    }

    template <class List>
    void carry_size(List& list) {
        std::size_t size = list.size();
        carry(size);
        list.resize(size);
    }

    void carry(std::string& text) {
        carry_size(text);
        carry_bytes(text.data(), text.size());
    }

    template <class Item>
    void carry(std::vector<Item>& items) {
        carry_size(items);
        for (Item& item : items) carry(item);
    }

    // A structured binding stops compiling when a field is added, so none can be forgotten.
    void carry(Individual& individual) {
        auto& [id, genotype, fitness, operators, objectives, features, splits] = individual;
        (*this)(id, genotype, fitness, operators, objectives, features, splits);
    }

    void carry(Rivals::Rival& rival) {
        auto& [features, splits] = rival;
        (*this)(features, splits);
    }

    /// A batch shares one list, so it is carried only when it differs from the last.
    void carry(std::shared_ptr<const Rivals>& rivals) {
        bool is_new = rivals != last_rivals_;
        bool exists = rivals != nullptr;
        (*this)(is_new, exists);
        if (is_new && exists) {
            Rivals copy = rivals ? *rivals : Rivals{};
            auto& [holders, entry] = copy;
            (*this)(holders, entry);
            last_rivals_ = rivals ? rivals : std::make_shared<const Rivals>(std::move(copy));
        }
        if (exists) rivals = last_rivals_;
    }

    void carry(Recipe& recipe) {
        auto& [parent, mate, mutations, emphasis, rivals, step] = recipe;
        bool has_mate = mate.has_value();
        (*this)(parent, has_mate, mutations, emphasis, rivals, step);
        if (has_mate) carry(mate ? *mate : mate.emplace());
    }

    void carry(ScoredChild& child) {
        auto& [individual, generation, parents, trial] = child;
        (*this)(individual, generation, parents, trial);
    }

    std::shared_ptr<const Rivals> last_rivals_;
    std::string written_;
    std::string_view unread_;
    bool is_reading_ = false;
};

}  // namespace

std::string pack_order(Order order) {
    Wire wire;
    wire(order.first_id, order.recipes);
    return std::move(wire).written();
}

Order unpack_order(std::string_view bytes) {
    Order order;
    Wire{bytes}(order.first_id, order.recipes);
    return order;
}

std::string pack_children(Result<std::vector<ScoredChild>> children) {
    std::string error = children ? "" : children.error().message;
    std::vector<ScoredChild> list = children ? std::move(*children) : std::vector<ScoredChild>{};
    Wire wire;
    wire(error, list);
    return std::move(wire).written();
}

Result<std::vector<ScoredChild>> unpack_children(std::string_view bytes) {
    std::string error;
    std::vector<ScoredChild> children;
    Wire{bytes}(error, children);
    if (!error.empty()) return fail(error);
    return children;
}

}  // namespace phasmid
