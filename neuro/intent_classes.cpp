// The receptors through which a network hears from a mind or a temperament.
#include "neuro/intent_classes.h"

#include "neuro/class_rows.h"
#include "neuro/outlook.h"

namespace phasmid {
namespace {

constexpr auto mind_readings =
    std::to_array<std::string_view>({"steer", "side", "ahead", "near", "urgency", "act", "bearing", "action"});
constexpr auto temper_readings = std::to_array<std::string_view>(
    {"steer", "side", "ahead", "near", "urgency", "act", "fear", "aggression", "desire", "boredom", "loyalty"});
constexpr int shared_readings = static_cast<int>(Reading::bearing);

Parameter selector(std::span<const std::string_view> names) {
    return {.name = "read",
            .range = {0, static_cast<double>(names.size() - 1)},
            .help = "what it reads",
            .is_whole = true,
            .names = names};
}

Parameter numbered(std::size_t count, std::string_view help) {
    return {.name = "n", .range = {0, static_cast<double>(count - 1)}, .help = help, .is_whole = true};
}

template <Reading Also>
bool tells_side(const Parameters& parameters) {
    const auto reading = static_cast<Reading>(parameters[0]);
    return reading == Reading::steer || reading == Reading::side || reading == Also;
}

NodeClass listener(std::string_view name, std::string_view sense, std::string_view help,
                   std::vector<Parameter> parameters) {
    const bool has_direction = parameters.front().name == "read";
    return {.name = name,
            .help = help,
            .family = Family::phasmid,
            .role = Role::receptor,
            .site = has_direction ? Site::part : Site::anywhere,
            .sense = sense,
            .mark = has_direction ? Mark::pointer : Mark::none,
            .colour = 0xFF9A4D,
            .parameters = std::move(parameters),
            .range = {-1, 1},
            .is_handed = !has_direction    ? nullptr
                         : sense == "mind" ? tells_side<Reading::bearing>
                                           : tells_side<Reading::side>};
}

}  // namespace

Reading reading_of(const NodeClass& type, const Parameters& parameters) {
    const auto index = static_cast<int>(parameters[0]);
    const bool is_stimulus = type.sense == "temper" && index >= shared_readings;
    return static_cast<Reading>(is_stimulus ? index - shared_readings + static_cast<int>(Reading::fear) : index);
}

std::vector<NodeClass> intent_classes() {
    const Parameter act = numbered(act_names.size(), "the act that `act` watches for");
    return {
        listener("Mind", "mind", "what the mind wants, and what it attends to",
                 {selector(mind_readings), numbered(16, "the act or the action to watch for")}),
        listener("Temper", "temper", "what the temperament wants, and its five stimuli",
                 {selector(temper_readings), act}),
        listener("Will", "will", "what the more urgent of the mind and the temperament wants",
                 {selector(std::span{mind_readings}.first(shared_readings)), act}),
        listener("Chem", "chemical", "the level of one of the mind's chemicals, from 0 to 1",
                 {numbered(256, "the chemical")}),
    };
}

}  // namespace phasmid
