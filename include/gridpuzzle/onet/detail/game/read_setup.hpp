// The first part of a save, which says what is played, and needs no position to be checked.
#pragma once

#include <gridpuzzle/onet/detail/game/check_settings.hpp>
#include <gridpuzzle/onet/detail/game/write_save.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

/// With `runs`, as in version 1, the grid comes in as the one before, and `=n` stands for n cells that are as in it.
inline void read_cells(SaveReader& in, Grid<Tile>& grid, bool runs = false) {
    for (std::size_t i = 0; i < grid.size() && in.ok();) {
        const std::string_view cell = in.word();
        if (runs && cell.starts_with('=')) i += in.number_in(cell.substr(1), std::size_t{1}, grid.size() - i);
        else if (cell == "." || cell == "#") grid.begin()[i++] = cell == "." ? empty : wall;
        else grid.begin()[i++] = in.number_in<Tile>(cell, 1, INT16_MAX);
    }
}

template <class Enum>
Enum read_name(SaveReader& in) {
    return static_cast<Enum>(in.choice(names_of<Enum>));
}

inline int read_count(SaveReader& in, std::string_view key, int most = INT_MAX) {
    return in.line(key), in.between(0, most);
}

inline std::string read_quoted(SaveReader& in, std::string_view key, std::size_t most_bytes) {
    in.line(key);
    std::string_view text = in.rest();
    if (!in.demand(text.size() >= 2 && text.front() == '"' && text.back() == '"',
                   concat("the ", key, " is not in double quotes")))
        return "";
    text = text.substr(1, text.size() - 2);
    in.demand(is_plain_line(text, most_bytes), concat("the ", key, " is too long, or is not plain UTF-8 text"));
    return std::string(text);
}

/// `in_pairs` for the library's own rules. Those of a caller may take tiles in any number.
void read_setup(SaveReader& in, int version, GameState& game, bool in_pairs);

#ifdef GRIDPUZZLE_DEFINITIONS

inline void read_settings(SaveReader& in, GameState& game) {
    Settings& settings = game.settings;
    settings.name = read_quoted(in, "name", max_name_bytes);
    in.line("seed");
    game.seed = in.between<std::uint64_t>(0, UINT64_MAX);
    in.line("size");
    settings.rows = in.between(1, max_side);
    settings.cols = in.between(1, max_side);
    settings.rules = {read_count(in, "rules"), in.flag(), read_name<Gravity>(in)};
    in.line("time_limit");
    if (!in.none())
        settings.time_limit = to_seconds(in.between(to_ticks(shortest_time_limit), to_ticks(longest_time_limit)));
    settings.hints = read_count(in, "hints");
    in.line("shuffles");
    settings.allow_shuffle = in.flag();
    settings.reshuffle_when_stuck = in.flag();
}

inline void read_start(SaveReader& in, GameState& game, bool in_pairs) {
    in.line("start");
    const auto source = read_name<Source>(in);
    game.own_rule = source == Source::rule;
    in.demand(!(game.own_rule && in_pairs), "this game was played by a rule of your own: restore it as that GameOf");
    game.start = Grid<Tile>(game.settings.rows, game.settings.cols);
    read_cells(in, game.start);
    const Census start(game.start);
    in.demand(!in_pairs || start.odd_kinds().empty(), "a kind has an odd number of tiles");
    const bool given = source == Source::board || game.own_rule;
    in.demand(given || start.tiles > 0, "the deal has no tiles");
    in.demand(source != Source::rectangle || index(start.tiles) == game.start.size(), "the rectangle is not full");
    if (given) game.settings.board = game.start;
    if (source == Source::layout) game.settings.layout = game.start;
}

inline void read_mechanics(SaveReader& in, GameState& game) {
    const auto cell = [&] { return in.cell(game.start.rows(), game.start.cols()); };
    Mechanics& mechanics = game.settings.mechanics;
    for (in.line("ice"); in.more();) mechanics.ice.push_back(cell());
    for (in.line("stones"); in.more();) mechanics.stones.push_back(cell());
    for (in.line("regions"); in.more();) mechanics.regions.push_back({cell(), cell(), read_name<Gravity>(in)});
    for (in.line("gravity_cycle"); in.more();) mechanics.gravity_cycle.push_back(read_name<Gravity>(in));
    in.line("neighbours_match");
    mechanics.neighbours_match = in.flag();
    const std::string fault = mechanics_fault(game.start, game.settings.rules, mechanics);
    in.demand(fault.empty(), fault);
}

GRIDPUZZLE_INLINE void read_setup(SaveReader& in, int version, GameState& game, bool in_pairs) {
    read_settings(in, game);
    read_start(in, game, in_pairs);
    if (version > 1) {
        read_mechanics(in, game);
        in.line("shuffle_limit");
        if (!in.none()) game.settings.shuffles = in.between(0, INT_MAX);
        game.settings.scoring = {read_count(in, "scoring", most_points),
                                 to_seconds(in.between(Ticks{0}, to_ticks(longest_time_limit))),
                                 in.between(1, highest_combo_cap), in.between(0, most_points)};
        game.note = read_quoted(in, "note", max_note_bytes);
    }
    game.tidy_settings();
}

#endif

}  // namespace gridpuzzle::onet::detail
