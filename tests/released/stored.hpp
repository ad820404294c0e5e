// The starts of the stored games, and all that a game shows as text. tests/data/README.md says how the two are used.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/onet.hpp>

#include <sstream>
#include <string>
#include <vector>

#include "own_rules.hpp"

namespace stored {

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using Cards = onet::BoardOf<std::string>;

/// A card's letter is its kind, and no two cards are the same.
inline int kind_of(const std::string& card) { return card.empty() ? 0 : card[0] == '#' ? -1 : card[0] - 'a' + 1; }

inline onet::PuzzleOf<Cards> dealt_cards() {
    const Cards in_order({{"a1", "a2", "a3", "a4", "#1"},
                          {"b1", "b2", "#2", "b3", "b4"},
                          {"c1", "c2", "c3", "c4", "d1"},
                          {"d2", "d3", "d4", "e1", "e2"}},
                         kind_of, {.gravity = onet::Gravity::down}, {.ice = {{0, 1}}, .stones = {{1, 2}}});
    gridpuzzle::Rng rng(1);
    return onet::deal(in_order, rng);
}

inline Cards walled_cards() {
    return {{{"a1", "a2", "b1", "#1", "c1", ""}, {"d1", "d2", "#2", "#3", "", "c2"}, {"#4", "", "#5", "", "", "b2"}},
            kind_of,
            {.outside = false}};
}

inline own::Shuffled own_start() { return own::Shuffled({{1, 2, 3, 1}, {2, 4, 4, 3}, {3, 1, 2, 2}, {1, 3, 5, 5}}); }

inline own::Conveyor conveyor_start(own::Way way) {
    return own::Conveyor({{1, 2, 1, 3}, {2, 1, 3, 1}, {3, 1, 1, 2}}, 3, way);
}

/// A Board's save of format version 2, with what version 3 adds.
inline std::string as_version_3(std::string text) {
    text.replace(text.find("game 2"), 6, "game 3");
    text.insert(text.find("\nclock "), "\npoints_added 0\ngiven_up no");
    return gridpuzzle::detail::sealed(text.substr(0, text.rfind("checksum")));
}

template <class Show>
void write_cells(std::ostream& out, const char* name, const own::Tiles& tiles, Show show) {
    out << ' ' << name;
    for (const Cell cell : tiles.cells()) out << (cell.col > 0 ? "," : cell.row > 0 ? "/" : " ") << show(cell);
}

template <class Position>
void write_step(std::ostream& out, const onet::GameOf<Position>& game) {
    const Position& now = game.position();
    const own::Tiles& tiles = game.board().grid();
    out << "score " << game.score();
    write_cells(out, "tiles", tiles, [&](Cell cell) { return tiles[cell]; });
    write_cells(out, "ids", tiles, [&](Cell cell) { return game.tile_ids()[cell]; });
    if constexpr (requires { now.mechanics(); }) {
        const onet::Mechanics mechanics = now.mechanics();
        for (const Cell cell : mechanics.ice) out << " ice " << to_string(cell);
        for (const Cell cell : mechanics.stones) out << " stone " << to_string(cell);
        for (const onet::Gravity gravity : mechanics.gravity_cycle) out << " then " << to_string(gravity);
    }
    if constexpr (requires { now.has_kind(1); })
        write_cells(out, "objects", tiles, [&](Cell cell) { return now[cell] != nullptr ? *now[cell] : "."; });
    out << '\n';
}

/// The game as it opens; then each step from its start to its last turn; then the hint that needs no search.
template <class Game>
std::string story_of(Game game) {
    std::ostringstream out;
    const auto [hints, shuffles, undos] = game.aids_used();
    out << to_string(game.status()) << ", " << game.elapsed() << " s, " << game.hints_left() << " hints left, used "
        << hints << ' ' << shuffles << ' ' << undos << ", note '" << game.note() << "'\n";
    write_step(out, game);
    game.resume();
    while (game.undo()) continue;
    do write_step(out, game);
    while (game.redo());
    game.add_hints(1);
    if constexpr (requires { game.hint(0).move->a; })
        if (const auto hint = game.hint(0); hint.outcome == onet::HintOutcome::safe)
            out << "hint " << to_string(hint.move->a) << ' ' << to_string(hint.move->b) << '\n';
    return out.str();
}

}  // namespace stored
