#include <algorithm>
#include <map>

#include "base/file.h"
#include "engine/settings/experiment.h"
#include "engine/settings/framsticks/sim_file.h"
#include "engine/settings/worlds.h"
#include "python/bridge.h"

namespace phasmid::python {
namespace {

SharedSettings share(Settings settings) {
    return {std::make_shared<const Settings>(std::move(settings))};
}

SharedSettings layered(const SharedSettings& base, std::vector<std::string> files, std::vector<std::string> assignments,
                       std::string world) {
    const bool has_files = !files.empty();  // Or the same notes would come with every change.
    std::vector<Diagnostic> notes;
    Result<Settings> settings =
        SettingLayers{std::move(files), std::move(assignments), std::nullopt, std::move(world), ""}.applied_to(
            *base.values, &notes);
    if (has_files) warn_of(notes);
    return share(or_raise(std::move(settings)));
}

/// What an experiment file does not say: `rules_basis`, `has_read_sim` and `given`.
using Unwritten = std::tuple<int, bool, std::map<std::string, std::pair<std::string, bool>>>;

Unwritten unwritten_of(const SharedSettings& settings) {
    Unwritten all{static_cast<int>(settings.values->rules_basis), settings.values->has_read_sim, {}};
    for (const auto& [key, mention] : settings.values->given)
        std::get<2>(all)[key] = {mention.place, mention.is_direct};
    return all;
}

SharedSettings from_toml(const std::string& text, const std::optional<Unwritten>& unwritten) {
    Settings settings;
    or_raise(read_stored_settings(settings, text, {"settings"}));
    if (unwritten) {
        const auto& [basis, has_read_sim, given] = *unwritten;
        settings.rules_basis = static_cast<RulesBasis>(basis);
        settings.has_read_sim = has_read_sim;
        settings.given.clear();
        for (const auto& [key, mention] : given) settings.given[key] = {mention.first, mention.second};
    }
    return share(std::move(settings));
}

/// Also gives what could not be honoured.
std::pair<SharedSettings, std::vector<std::string>> from_sims(
    const std::vector<std::pair<std::string, std::string>>& texts_and_files) {
    std::vector<SimText> layers;
    layers.reserve(texts_and_files.size());
    for (const auto& [text, file] : texts_and_files) layers.push_back({text, file});
    Settings settings;
    std::vector<Diagnostic> notes;
    or_raise(read_sim(settings, layers, notes));
    std::vector<std::string> lines(notes.size());
    std::ranges::transform(notes, lines.begin(), summarize);
    return {share(std::move(settings)), lines};
}

struct ToPython {
    py::object operator()(std::monostate /*absent*/) const { return py::none{}; }

    py::object operator()(const std::vector<Vec3>& points) const {
        std::vector<std::vector<double>> rows;
        for (const Vec3& point : points) append_point(rows.emplace_back(), point);
        return py::cast(rows);
    }

    py::object operator()(const auto& value) const { return py::cast(value); }
};

py::dict variant_values(const SharedSettings& settings) {
    py::dict values;
    for (const auto& [key, text] : variant_keys(*settings.values)) {
        const Setting& setting = *find_place(key)->setting;
        Settings scratch;
        or_raise(apply_assignment(scratch, setting.key + "=" + text));
        values[py::str{key}] = std::visit(ToPython{}, setting.get(scratch));
    }
    return values;
}

std::vector<std::string> all_keys() {
    std::vector<std::string> keys;
    for (const Setting& setting : setting_table()) keys.push_back(setting.key);
    return keys;
}

}  // namespace

void bind_settings(py::module_& module) {
    module.def("read_text", [](const std::string& path) { return or_raise(read_text(path)); });
    py::class_<SharedSettings>(module, "Settings")
        .def(py::init([] { return share({}); }))
        .def_static("from_toml", from_toml)
        .def_static("from_sims", from_sims)
        .def_static("keys", all_keys)
        .def("layered", layered)
        .def("unwritten", unwritten_of)
        .def("variants", variant_values)
        .def("get",
             [](const SharedSettings& self, const std::string& key) {
                 return std::visit(ToPython{}, or_raise(find_setting(key))->get(*self.values));
             })
        .def("toml", [](const SharedSettings& self, bool all) {
            return write_experiment(*self.values, all ? Keys::all : Keys::changed);
        });
}

}  // namespace phasmid::python
