// An ecosystem as plain data, from which it goes on exactly as it would have.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {

struct SavedInhabitant {
    Life life;
    Genes genes;
    Genes control;
    Vitals vitals;
    BodyState body;
    NetworkState brain;
    std::string mind;  ///< These two count only if its genes have that layer.
    TemperamentState temperament;
};

struct SavedObject {
    Object object;
    BodyState body;
};

struct SavedWorld {
    EcosystemState state;
    std::vector<SavedInhabitant> inhabitants;
    std::vector<SavedObject> objects;
};

/// First steps on to the end of any tick that is under way. Away from a checkpoint it makes one, which joins the
/// changes in the rules. So the original, the copy and a replay go on alike, though not as an unsaved world would have.
[[nodiscard]] SavedWorld save_world(Ecosystem& ecosystem);

/// The error says what in the data cannot be so.
[[nodiscard]] Result<Ecosystem> restore_world(const EcosystemSetup& rules, SavedWorld saved);

}  // namespace phasmid
