// The one way between C++ and the page's scripts, in each direction. page/program.js is the other side.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace phasmid::web {

struct Message {
    std::string topic;
    std::string bytes;
    std::array<double, 4> numbers{};
};

void send(std::string_view topic, std::string_view bytes = {}, double number = 0);

}  // namespace phasmid::web
