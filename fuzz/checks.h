// What must hold whatever a reader is given. libFuzzer and the seeded tests both call these, and each throws
// `std::logic_error` if a property is broken.
//
// To add a target NAME: declare `check_NAME` here, define it in NAME.cpp, put examples in seeds/NAME/, and add a line
// to CMakeLists.txt and to tests/fuzz/checks_test.cpp.
#pragma once

#include <string_view>

namespace phasmid::fuzz {

/// These five take the genes, with no prefix.
void check_f1(std::string_view bytes);
void check_f0(std::string_view bytes);
void check_f4(std::string_view bytes);
void check_f9(std::string_view bytes);
void check_segments(std::string_view bytes);

/// These take the bytes of a file, in any encoding.
void check_pool(std::string_view bytes);
void check_bb8(std::string_view bytes);
void check_mind(std::string_view bytes);
void check_creatures(std::string_view bytes);
void check_sim(std::string_view bytes);
/// TOML, with its formulas and its map; or, on one line, the argument of `--set`.
void check_experiment(std::string_view bytes);

}  // namespace phasmid::fuzz
