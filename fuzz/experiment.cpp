#include "engine/settings/experiment.h"

#include "base/file.h"
#include "fuzz/checks.h"
#include "fuzz/settings_properties.h"

namespace phasmid::fuzz {

void check_experiment(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    Settings settings;
    const Status status = text.find('\n') == std::string::npos ? apply_assignment(settings, text)
                                                               : read_experiment(settings, text, "input.toml");
    require_good_settings(status, settings);
}

}  // namespace phasmid::fuzz
