// Packs of levels as JSON. docs/onet-levels.md describes the format.
#pragma once

#include <gridpuzzle/onet/detail/game/read_pack.hpp>
#include <gridpuzzle/onet/detail/game/write_pack.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/result.hpp>

#include <string>
#include <string_view>

namespace gridpuzzle::onet {

/// The levels of a pack's text, or what is wrong with it and on which line. It never throws.
inline Result<Pack> try_read_pack(std::string_view text) {
    if (text.size() > max_pack_bytes)
        return detail::Failure{
            detail::concat("the text has ", text.size(), " bytes, but a pack has at most ", max_pack_bytes)};
    return detail::PackReader(text).run();
}

/// The same, with a ParseError.
inline Pack read_pack(std::string_view text) { return try_read_pack(text).value(); }

/// Efforts and time limits are written to three places. A pack that could not be read again is an Error.
inline std::string write_pack(const Pack& pack) {
    if (pack.empty() || pack.size() > detail::index(max_pack_levels))
        detail::fail("a pack of ", pack.size(), " levels is not possible: it has from 1 to ", max_pack_levels);
    std::string text = detail::concat("{\n  \"format\": \"", detail::pack_format,
                                      "\",\n  \"version\": ", detail::pack_version, ",\n  \"levels\": [\n");
    for (const PackLevel& level : pack) {
        if (const std::string fault = detail::level_fault(level); !fault.empty())
            detail::fail("level ", &level - pack.data() + 1, ": ", fault);
        detail::check_tiles(level.board);
        detail::check_rules(level.rules);
        text += detail::json_of(level) + (&level == &pack.back() ? "\n  ]\n}\n" : ",\n");
        if (text.size() > max_pack_bytes) detail::fail("the pack would take more than ", max_pack_bytes, " bytes");
    }
    return text;
}

}  // namespace gridpuzzle::onet
