#include "engine/run/sweep/outline.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/sweep/plan.h"
#include "engine/settings/setting.h"
#include "engine/settings/toml_file.h"

namespace phasmid {
namespace {

using Entries = std::vector<SweepEntry>;

std::string node_text(const toml::node& node) {
    if (node.is_string()) return node.as_string()->get();
    if (node.is_boolean()) return format_value(node.as_boolean()->get());
    if (node.is_integer()) return std::to_string(node.as_integer()->get());
    if (!node.is_array()) return format_real(node.value_or(0.0));
    std::vector<std::string> items;
    for (const toml::node& item : *node.as_array())
        items.push_back(item.is_string() ? format_value(node_text(item)) : node_text(item));
    return "[" + join(items, ", ") + "]";
}

class OutlineReader {
public:
    explicit OutlineReader(std::string_view text) : text_(text) {}

    Result<SweepOutline> read(const toml::table& table) {
        if (table.empty()) return fail("this sweep file is empty", "it needs at least  experiment = \"walk.toml\"");
        for (const SweepEntry& entry : entries_of(table)) {
            if (const Status status = read_top(entry); !status) return pass_on(status);
        }
        for (SweepEntry& entry : outline_.common) entry.is_common = true;
        if (outline_.arms.empty()) outline_.arms.push_back({std::string{default_arm}});
        return check_axes().and_then([&] { return check_size(); }).map([&] { return std::move(outline_); });
    }

private:
    /// In the order of the file.
    [[nodiscard]] Entries entries_of(const toml::table& table, const std::string& prefix = {}) const {
        Entries entries;
        for (const auto& [name, node] : table) {
            entries.push_back({prefix + std::string{name.str()}, &node, span_of(text_, name.source()),
                               span_of(text_, node.source())});
        }
        std::ranges::sort(entries, {}, [](const SweepEntry& entry) { return entry.key_span.begin; });
        return entries;
    }

    Status add_leaves(const toml::table& table, const std::string& prefix, Entries& leaves) const {
        for (const SweepEntry& entry : entries_of(table, prefix)) {
            if (entry.value->is_table()) {
                if (Status status = add_leaves(*entry.value->as_table(), entry.key + ".", leaves); !status)
                    return status;
            } else if (entry.key == "seed" || entry.key == "seeds") {
                return fail(entry.key_span, "all arms share the sweep's seeds",
                            "write  seeds = 10  or  seeds = [3, 7]  at the top of the file");
            } else if (std::ranges::count(leaves, entry.key, &SweepEntry::key) > 0) {
                return fail(entry.key_span, fmt::format("`{}` is given twice", entry.key));
            } else {
                leaves.push_back(entry);
            }
        }
        return {};
    }

    Status read_top(const SweepEntry& entry) {
        const std::vector<std::string> keys{"experiment", "seeds", "settings", "arms", "grid"};
        if (std::ranges::count(keys, entry.key) == 0) {
            return fail(entry.key_span, fmt::format("a sweep file has no key `{}`", entry.key),
                        suggest(entry.key, keys, "its keys are " + join(keys, ", ") + "; settings go in [settings]"));
        }
        if (entry.key == "seeds") return read_seeds(entry);
        if (entry.names_experiment()) {
            outline_.common.push_back(entry);
            return {};
        }
        const toml::table* table = entry.value->as_table();
        if (table == nullptr) {
            return fail(entry.key_span, fmt::format("`{}` must be a table", entry.key),
                        fmt::format("start it with a line [{}]", entry.key == "arms" ? "arms.NAME" : entry.key));
        }
        if (entry.key == "settings") return add_leaves(*table, "", outline_.common);
        return entry.key == "arms" ? read_arms(*table) : read_grid(*table);
    }

    Status read_seeds(const SweepEntry& entry) {
        const auto refuse = [&](Span span) {
            return fail(span, fmt::format("`seeds` must be a count from 1 to {}, or a list of seeds", max_sweep_runs),
                        "seeds are whole numbers, 0 or more");
        };
        const toml::array* list = entry.value->as_array();
        if (list == nullptr || list->empty()) {
            const std::int64_t count = entry.value->value_exact<std::int64_t>().value_or(0);
            if (count < 1 || std::cmp_greater(count, max_sweep_runs)) return refuse(entry.value_span);
            outline_.seeds.resize(count);
            std::iota(outline_.seeds.begin(), outline_.seeds.end(), 1);
            return {};
        }
        std::set<std::int64_t> seeds;
        for (const toml::node& item : *list) {
            const std::int64_t seed = item.value_exact<std::int64_t>().value_or(-1);
            if (seed < 0) return refuse(span_of(text_, item.source()));
            if (!seeds.insert(seed).second)
                return fail(span_of(text_, item.source()), fmt::format("seed {} is listed twice", seed));
        }
        outline_.seeds.assign(seeds.begin(), seeds.end());
        return {};
    }

    Status read_arms(const toml::table& table) {
        for (const SweepEntry& arm : entries_of(table)) {
            if (!arm.value->is_table() || trim(arm.key).empty())
                return fail(arm.key_span, "an arm is a table with a name", "start it with a line [arms.NAME]");
            Entries& entries = outline_.arms.emplace_back(SweepOutline::Arm{arm.key}).entries;
            if (Status status = add_leaves(*arm.value->as_table(), "", entries); !status) return status;
        }
        return {};
    }

    Status read_grid(const toml::table& table) {
        Entries lists;
        if (Status status = add_leaves(table, "", lists); !status) return status;
        for (const SweepEntry& list : lists) {
            if (Status status = read_axis(list); !status) return status;
        }
        return {};
    }

    Status read_axis(const SweepEntry& list) {
        const toml::array* values = list.value->as_array();
        if (values == nullptr || values->empty() || values->size() > max_conditions) {
            return fail(list.value_span,
                        fmt::format("in [grid], `{}` needs a list of 1 to {} values", list.key, max_conditions),
                        "a value for all runs goes in [settings]");
        }
        Entries& axis = outline_.axes.emplace_back();
        std::set<std::string> seen;
        for (const toml::node& value : *values) {
            const Span span = span_of(text_, value.source());
            if (value.is_table()) return fail(span, "a value in [grid] cannot be a table", "use [arms.NAME] for that");
            if (!seen.insert(node_text(value)).second) return fail(span, "this value is listed twice");
            axis.push_back({list.key, &value, list.key_span, span});
        }
        return {};
    }

    /// Otherwise the results would be labelled with a value that was not used.
    [[nodiscard]] Status check_axes() const {
        for (const Entries& axis : outline_.axes) {
            for (const SweepOutline::Arm& arm : outline_.arms) {
                const auto clash = std::ranges::find(arm.entries, axis.front().key, &SweepEntry::key);
                if (clash == arm.entries.end()) continue;
                return fail(clash->key_span, fmt::format("`{}` is set by both this arm and [grid]", clash->key),
                            "keep one of the two");
            }
        }
        return {};
    }

    [[nodiscard]] Status check_size() const {
        auto conditions = static_cast<double>(outline_.arms.size());
        for (const Entries& axis : outline_.axes) conditions *= static_cast<double>(axis.size());
        const double runs = conditions * static_cast<double>(outline_.seeds.size());
        if (conditions <= max_conditions && runs <= max_sweep_runs) return {};
        return fail(fmt::format("this sweep has {:.0f} conditions and {:.0f} runs; the limits are {} and {}",
                                conditions, runs, max_conditions, max_sweep_runs),
                    "split it into several sweeps, which one report can take together");
    }

    std::string_view text_;
    SweepOutline outline_;
};

}  // namespace

std::string SweepEntry::value_text() const {
    return node_text(*value);
}

Result<SweepOutline> read_outline(const toml::table& table, std::string_view text) {
    return OutlineReader{text}.read(table);
}

}  // namespace phasmid
