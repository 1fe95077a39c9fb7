#include "base/file.h"
#include "engine/settings/framsticks/sim_file.h"
#include "fuzz/checks.h"
#include "fuzz/properties.h"
#include "fuzz/settings_properties.h"

namespace phasmid::fuzz {

void check_sim(std::string_view bytes) {
    const std::vector<SimText> layers{{confined(decode_text(bytes)), sandbox_file("input.sim")}};
    Settings settings;
    std::vector<Diagnostic> notes;
    const Status status = read_sim(settings, layers, notes);
    for (const Diagnostic& note : notes) require(!describe(note).empty(), "a note can be shown");
    require_good_settings(status, settings);
}

}  // namespace phasmid::fuzz
