#include <gridpuzzle/version.hpp>

#include <string>

#include "support.hpp"

#if GRIDPUZZLE_VERSION < 200
#error "the preprocessor cannot compare GRIDPUZZLE_VERSION"
#endif

TEST_CASE("the version's macros agree with its text") {
    const auto text = [](int first, int second, int third) {
        return std::to_string(first) + "." + std::to_string(second) + "." + std::to_string(third);
    };
    const std::string version(gridpuzzle::version);
    CHECK_EQ(text(GRIDPUZZLE_VERSION_MAJOR, GRIDPUZZLE_VERSION_MINOR, GRIDPUZZLE_VERSION_PATCH), version);
    CHECK_EQ(text(GRIDPUZZLE_VERSION / 10000, GRIDPUZZLE_VERSION / 100 % 100, GRIDPUZZLE_VERSION % 100), version);
}
