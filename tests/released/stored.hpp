// The starts of the stored games, and all that a game shows as text. tests/data/README.md says how the two are used.
#pragma once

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
inline onet::PuzzleOf<Cards> dealt_cards() {
    const Cards in_order({{"a1", "a2", "a3", "a4", "#1"},
                          {"b1", "b2", "#2", "b3", "b4"},
                          {"c1", "c2", "c3", "c4", "d1"},
                          {"d2", "d3", "d4", "e1", "e2"}},
                         [](const std::string& card) { return card[0] == '#' ? -1 : card[0] - 'a' + 1; },
                         {.gravity = onet::Gravity::down}, {.ice = {{0, 1}}, .stones = {{1, 2}}});
    gridpuzzle::Rng rng(1);
    return onet::deal(in_order, rng);
}

inline own::Boosted boosted_start() { return own::Boosted({{1, 2, 3, 1}, {2, 4, 4, 3}, {3, 1, 2, 2}, {1, 3, 5, 5}}); }

template <class Show>
void write_cells(std::ostream& out, const char* name, const own::Tiles& tiles, Show show) {
    out << ' ' << name;
    for (const Cell cell : tiles.cells()) out << (cell.col > 0 ? "," : cell.row > 0 ? "/" : " ") << show(cell);
}

template <class Position>
void write_step(std::ostream& out, const onet::GameOf<Position>& game) {
    const Position& now = game.position();
    out << "score " << game.score();
    write_cells(out, "tiles", now.grid(), [&](Cell cell) { return now.grid()[cell]; });
    write_cells(out, "ids", now.grid(), [&](Cell cell) { return game.tile_ids()[cell]; });
    if constexpr (requires { now.mechanics(); }) {
        const onet::Mechanics mechanics = now.mechanics();
        for (const Cell cell : mechanics.ice) out << " ice " << to_string(cell);
        for (const Cell cell : mechanics.stones) out << " stone " << to_string(cell);
        for (const onet::Gravity gravity : mechanics.gravity_cycle) out << " then " << to_string(gravity);
    }
    if constexpr (requires { now.has_kind(1); })
        write_cells(out, "objects", now.grid(), [&](Cell cell) { return now[cell] != nullptr ? *now[cell] : "."; });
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
    if (const auto hint = game.hint(0); hint.outcome == onet::HintOutcome::safe)
        out << "hint " << to_string(hint.move->a) << ' ' << to_string(hint.move->b) << '\n';
    return out.str();
}

}  // namespace stored
