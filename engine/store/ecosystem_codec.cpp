#include "engine/store/ecosystem_codec.h"

#include <cmath>
#include <map>

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/store/ecosystem_fields.h"

namespace phasmid {
namespace {

using Tree = nlohmann::json;

/// A `std::array`, a vector of glm's or a matrix.
template <class T>
concept FixedList = requires(T list) { list[0]; } && !requires(T list) { list.clear(); };

template <FixedList T>
constexpr int fixed_size = sizeof(T) / sizeof(std::declval<T>()[0]);

// The last value of each enum that is stored.
constexpr Category last_of(Category /*any*/) {
    return Category::hand;
}
constexpr Shape last_of(Shape /*any*/) {
    return Shape::ramp;
}
constexpr Sex last_of(Sex /*any*/) {
    return Sex::male;
}
constexpr Act last_of(Act /*any*/) {
    return Act::stay;
}
constexpr Motive last_of(Motive /*any*/) {
    return Motive::specific;
}
constexpr Command::Kind last_of(Command::Kind /*any*/) {
    return Command::Kind::guard;
}

class TreeWriter {
public:
    template <class T>
    TreeWriter& operator()(std::string_view name, T& field) {
        Tree* object = object_;
        Tree value = write(field);
        (*(object_ = object))[std::string{name}] = std::move(value);
        return *this;
    }

    template <class T>
    Tree write(T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            return value;
        } else if constexpr (FixedList<T>) {
            Tree list = Tree::array();
            for (int i = 0; i < fixed_size<T>; ++i) list.push_back(write(value[i]));
            return list;
        } else {
            Tree object = Tree::object();
            object_ = &object;
            list_fields(*this, value);
            object_ = nullptr;
            return object;
        }
    }

    template <class T>
    Tree write(std::vector<T>& items) {
        Tree list = Tree::array();
        for (T& item : items) list.push_back(write(item));
        return list;
    }

    template <class T>
    Tree write(std::optional<T>& value) {
        return value ? write(*value) : Tree{};
    }

    static Tree write(Rng& rng) { return rng.state(); }
    /// It takes the bytes, as minds are most of a world.
    static Tree write(std::string& bytes) {
        const std::string taken = std::move(bytes);
        return Tree::binary(Tree::binary_t::container_type(taken.begin(), taken.end()));
    }

    /// As a position in `pool`.
    Tree write(Genes& genes) {
        if (!genes) return {};
        const auto [known, is_new] = positions_.try_emplace(genes.get(), pool.size());
        if (is_new) {
            Tree& fields = pool.emplace_back(Tree::object());
            const PoolEntry entry = entry_of(*genes, genes->credit.name);
            for (const Field& field : entry.object.fields) fields[field.key] = field.value;
        }
        return known->second;
    }

    Tree pool = Tree::array();

private:
    Tree* object_ = nullptr;
    std::map<const Heredity*, std::size_t> positions_;
};

/// After its first fault it reads no more.
class TreeReader {
public:
    template <class T>
    TreeReader& operator()(std::string_view name, T& field) {
        const Tree* object = object_;
        const auto found = object->find(name);
        within(fmt::format(".{}", name), [&] {
            if (expect(found != object->end(), "there")) read(*found, field);
        });
        object_ = object;
        return *this;
    }

    template <class T>
    void read(const Tree& tree, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            if (expect(tree.is_boolean(), "true or false")) value = tree.get<bool>();
        } else if constexpr (std::is_floating_point_v<T>) {
            if (expect(tree.is_number() && std::isfinite(tree.get<T>()), "a finite number")) value = tree.get<T>();
        } else if constexpr (std::is_integral_v<T>) {
            if (expect(tree.is_number_integer(), "a whole number")) value = tree.get<T>();
        } else if constexpr (std::is_enum_v<T>) {
            if (expect(tree.is_number_unsigned() && tree <= static_cast<int>(last_of(value)), "one of its choices"))
                value = tree.get<T>();
        } else if constexpr (FixedList<T>) {
            if (!expect(tree.is_array() && tree.size() == fixed_size<T>, "a list of the right length")) return;
            for (int i = 0; i < fixed_size<T>; ++i) read(tree[i], value[i]);
        } else if (expect(tree.is_object(), "a set of fields")) {
            object_ = &tree;
            list_fields(*this, value);
        }
    }

    template <class T>
    void read(const Tree& tree, std::vector<T>& items) {
        if (!expect(tree.is_array(), "a list")) return;
        for (const Tree& item : tree)
            within(fmt::format("[{}]", items.size()), [&] { read(item, items.emplace_back()); });
    }

    template <class T>
    void read(const Tree& tree, std::optional<T>& value) {
        value.reset();
        if (!tree.is_null()) read(tree, value.emplace());
    }

    void read(const Tree& tree, Rng& rng) {
        std::uint64_t state = 0;
        read(tree, state);
        rng = Rng::from_state(state);
    }

    void read(const Tree& tree, std::string& bytes) {
        if (expect(tree.is_binary(), "bytes")) bytes.assign(tree.get_binary().begin(), tree.get_binary().end());
    }

    void read(const Tree& tree, Genes& genes) {
        if (!tree.is_null() && expect(tree.is_number_unsigned() && tree < pool.size(), "a position in `genes`"))
            genes = pool[tree.get<std::size_t>()];
    }

    std::vector<Genes> pool;
    std::string fault;

private:
    void within(const std::string& step, const auto& work) {
        if (!fault.empty()) return;
        path_ += step;
        work();
        path_.resize(path_.size() - step.size());
    }

    bool expect(bool holds, std::string_view what) {
        if (!holds && fault.empty()) fault = fmt::format("`{}` is not {}", path_, what);
        return holds;
    }

    const Tree* object_ = nullptr;
    std::string path_ = "world";
};

/// A field that worlds have had only since some format.
struct AddedField {
    int format;
    std::string path;  ///< It goes through every item of any list on its way.
    Tree former;       ///< What an earlier world means by having none.
};

std::vector<AddedField> added_fields() {
    Diet nothing;
    const Tree no_diet = TreeWriter{}.write(nothing);
    std::vector<AddedField> fields{{2, "inhabitants.life.first_age", 0.0},
                                   {3, "objects", Tree::array()},
                                   {4, "inhabitants.life.diet", no_diet},
                                   {4, "inhabitants.control", nullptr},
                                   {4, "annals.control_censuses", Tree::array()},
                                   {4, "annals.ledger.waste", 0.0},
                                   {4, "annals.items.vigour", 0.0},
                                   {4, "annals.items.species", 0},
                                   {4, "annals.items.killer", 0},
                                   {4, "annals.species.fossil", Tree::binary({})},
                                   {4, "annals.species.diet", no_diet},
                                   {4, "annals.species.quarries", Tree::array()},
                                   {4, "annals.species.dwelt", ByHabitat<double>{}}};
    for (const std::string_view column : later_columns) {
        fields.push_back({4, fmt::format("annals.tally.{}", column), 0.0});
        fields.push_back({4, fmt::format("annals.censuses.{}", column), nullptr});
    }
    return fields;
}

/// False if the field is there already. Whatever else is amiss on the way is left for the reader to name.
bool fill_in(Tree& tree, std::span<const std::string_view> path, const Tree& value) {
    const auto fill_object = [&](Tree& object) {
        const std::string name{path.front()};
        if (object.is_object() && path.size() == 1) return object.emplace(name, value).second;
        return !object.contains(name) || fill_in(object[name], path.subspan(1), value);
    };
    return tree.is_array() ? std::ranges::all_of(tree, fill_object) : fill_object(tree);
}

Result<std::vector<Genes>> read_pool(const Tree& pool, const F1Rules& rules) {
    std::vector<Genes> all;
    for (const Tree& fields : pool) {
        PoolEntry entry;
        for (const auto& [key, value] : fields.items())
            entry.object.set(key, value.is_string() ? value.get<std::string>() : "");
        const Result<Genes> genes = read_genes(entry, rules);
        if (!genes) return fail(fmt::format("in `genes[{}]`, {}", all.size(), genes.error().message));
        all.push_back(*genes);
    }
    return all;
}

}  // namespace

std::string encode_world(const std::string& experiment, SavedWorld saved) {
    TreeWriter writer;
    Tree tree;
    tree["experiment"] = experiment;
    tree["world"] = writer.write(saved);
    tree["genes"] = std::move(writer.pool);
    std::string bytes;
    Tree::to_cbor(tree, bytes);
    return bytes;
}

Result<SavedWorld> decode_world(std::string_view bytes, int format, Settings& settings) {
    Tree tree = Tree::from_cbor(bytes, true, false);
    if (!tree.is_object() || !tree["experiment"].is_string() || !tree["genes"].is_array())
        return fail("it does not hold an `experiment`, `genes` and a `world`");
    if (const Status status = read_stored_settings(settings, tree["experiment"].get<std::string>(), {"experiment"});
        !status)
        return fail("in its settings, " + status.error().message);
    Result<std::vector<Genes>> pool = read_pool(tree["genes"], settings.variation.f1_rules);
    if (!pool) return pass_on(pool);

    for (const AddedField& field : added_fields()) {
        if (format < field.format && !fill_in(tree["world"], split(field.path, '.'), field.former))
            return fail(fmt::format("it has `{}`, which its format {} had not", field.path, format));
    }
    TreeReader reader;
    reader.pool = std::move(*pool);
    SavedWorld saved;
    reader.read(tree["world"], saved);
    if (!reader.fault.empty()) return fail(reader.fault);
    return saved;
}

}  // namespace phasmid
