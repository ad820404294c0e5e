// A Board where tiles are expected. It brings its rules and mechanics, and what is read after it overrides them.
#pragma once

#include <gridpuzzle/onet.hpp>
#include <gridpuzzle/onet/detail/game/moves.hpp>

#include <string>

#include "onet_values.hpp"

namespace gridpuzzle::js {

using Tiles = Grid<onet::Tile>;

/// Rows of tiles, or those of a Board, whose rules and mechanics then become those of `into`.
Tiles tiles_from(const Given& given, auto& into) {
    if (!holds<onet::Board>(given.value)) return from_js<Tiles>(given);
    const onet::Board& board = object_in<onet::Board>(given);
    into.rules = board.rules();
    into.mechanics = board.mechanics();
    return board.grid();
}

/// The same for an object's member, ahead of the others. Says whether it was a Board.
bool read_ahead(Reader& reader, const char* name, auto& tiles, auto& into) {
    if (!holds<onet::Board>(reader.peek(name).value)) return false;
    tiles = tiles_from(reader.take(name), into);
    return true;
}

/// Tiles, and what they are played under.
struct Setup {
    Tiles tiles = {};
    onet::Rules rules = {};
    onet::Mechanics mechanics = {};

    static Setup of(const Given& given) {
        Setup setup;
        setup.tiles = tiles_from(given, setup);
        return setup;
    }

    void list(Reader& reader) { fields_of(rules, reader("mechanics", mechanics)); }
};

/// A pack's level, a board or a deal. A deal may carry members of the caller's own.
inline onet::PackLevel level_from(const Given& given) {
    onet::PackLevel level;
    if (holds<onet::Board>(given.value)) {
        level.board = tiles_from(given, level);
        return level;
    }
    Reader reader(given, true);
    const bool is_deal = read_ahead(reader, "board", level.board, level);
    fields_of(level, reader);
    if (!is_deal) reader.refuse_unknown();
    return level;
}

/// A deal's board may have been played since, or been given other rules, so its solution is checked.
inline onet::Pack pack_from(const Given& levels) {
    levels.demand(levels.is_array(), "an array");
    onet::Pack pack;
    for (int place = 0; place < levels.length(); ++place) {
        const Given given = levels[place];
        given.demand(!given.value.isUndefined(), "an object");
        const onet::PackLevel& level = pack.emplace_back(level_from(given));
        if (level.solution.empty() || !holds<onet::Board>(given["board"].value)) continue;
        if (const std::string fault = onet::detail::solution_fault(level.position(), level.solution); !fault.empty())
            detail::fail("the solution of ", given.name, " does not clear its board: ", fault);
    }
    return pack;
}

/// A level's name, or whatever `level_from` takes.
inline onet::Settings settings_from(const Given& level) {
    if (level.value.isUndefined()) return onet::settings_for(onet::Level::easy);
    if (!level.is("object") || level.value.isNull()) return onet::settings_for(from_js<onet::Level>(level));
    return level_from(level).settings();
}

/// Tiles among the options take the place of the level's own, and so of its solution.
inline void change_settings(onet::Settings& settings, Reader& options) {
    for (const char* name : {"layout", "board"}) {
        const val tiles = options.peek(name).value;
        if (tiles.isUndefined() || tiles.isNull()) continue;
        settings.board.reset();
        settings.solution.clear();
    }
    read_ahead(options, "layout", settings.layout, settings);
    read_ahead(options, "board", settings.board, settings);
    fields_of(settings, options);
}

}  // namespace gridpuzzle::js
