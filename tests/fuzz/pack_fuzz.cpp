// Whatever read_pack accepts must be written and read again the same, and be safe to draw and to check.
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "checks.hpp"

namespace onet = gridpuzzle::onet;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    const auto pack = fuzz::unless_refused([&] { return onet::read_pack(text); });
    if (!pack) return 0;
    const std::string written = onet::write_pack(*pack);
    fuzz::require(onet::write_pack(onet::read_pack(written)) == written);
    fuzz::require(onet::contact_sheet(*pack).find("<script") == std::string::npos);
    // Stopped at once, a check still replays each solution.
    fuzz::require(onet::check_pack(*pack, {.stop = [] { return true; }}).size() == pack->size());
    return 0;
}
