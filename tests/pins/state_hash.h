// A hash of whole states. It names each thing that it reads, so a new field or measure does not move it.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "engine/store/record.h"

namespace phasmid::pins {

class StateHash {
public:
    void add(const Trial& trial);
    void add(const Ecosystem& ecosystem);
    void add(const ScoredChild& birth);

    [[nodiscard]] std::uint64_t value() const { return stream_.state(); }

private:
    void add(double number);
    void add(std::int64_t number);
    void add(std::string_view bytes);
    void add(const Vec3& vector);
    void add(const FoodBall& ball);
    void add(const Intent& intent);
    void add(const Body& body);
    void add(const Creature& creature);

    void add_each(const auto&... things) { (add(things), ...); }

    Rng stream_{0};
};

}  // namespace phasmid::pins
