// All the energy that has entered or left an ecosystem. What only moves within it, as in a meal, is not here.
#pragma once

#include <array>
#include <string_view>

namespace phasmid {

struct Ledger {
    double given = 0;  ///< With the founders, and by the hand.
    double grown = 0;
    double sunlight = 0;

    double living = 0;
    double moving = 0;
    double fighting = 0;  ///< Wounds, and the effort of making them.
    double poison = 0;    ///< Poisonous food that was eaten, and its harm.
    double rot = 0;
    double waste = 0;  ///< What a gut did not get out of its food.

    [[nodiscard]] double income() const { return given + grown + sunlight; }
    [[nodiscard]] double expense() const { return living + moving + fighting + poison + rot + waste; }
};

struct LedgerLine {
    std::string_view name;
    double Ledger::* amount = nullptr;
    double sign = 1;  ///< -1 for an expense.
};

inline constexpr auto ledger_lines = std::to_array<LedgerLine>({{"given", &Ledger::given},
                                                                {"grown", &Ledger::grown},
                                                                {"sunlight", &Ledger::sunlight},
                                                                {"living", &Ledger::living, -1},
                                                                {"moving", &Ledger::moving, -1},
                                                                {"fighting", &Ledger::fighting, -1},
                                                                {"poison", &Ledger::poison, -1},
                                                                {"rot", &Ledger::rot, -1},
                                                                {"waste", &Ledger::waste, -1}});

}  // namespace phasmid
