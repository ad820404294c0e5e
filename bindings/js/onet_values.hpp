// The shapes of Onet's values in JavaScript, which src/onet-types.ts declares.
#pragma once

#include <gridpuzzle/onet.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <type_traits>

#include "values.hpp"

namespace gridpuzzle::js {

template <class Enum>
const detail::Names& names_in(Names /*tag*/, Enum /*value*/) {
    return onet::detail::names_of<Enum>;
}

template <>
inline constexpr const char* class_name<onet::Board> = "Board";
template <>
inline constexpr const char* class_name<onet::Game> = "Game";

template <>
inline constexpr bool is_options<onet::Rules> = true;
template <>
inline constexpr bool is_options<onet::Mechanics> = true;
template <>
inline constexpr bool is_options<onet::Scoring> = true;
template <>
inline constexpr bool is_options<onet::SvgOptions> = true;
template <>
inline constexpr bool is_options<onet::Band> = true;

// Structured bindings do not compile while a member is missing.

void fields_of(onet::Move& move, auto& visit) { visit("a", move.a)("b", move.b); }
void fields_of(onet::Shift& shift, auto& visit) { visit("from", shift.from)("to", shift.to); }
void fields_of(onet::Mechanics& mechanics, auto& visit) { onet::detail::for_each_mechanic(mechanics, std::ref(visit)); }
void fields_of(onet::Scoring& scoring, auto& visit) { onet::detail::for_each_scoring_field(scoring, std::ref(visit)); }

void fields_of(onet::Rules& rules, auto& visit) {
    auto& [max_turns, outside, gravity] = rules;
    visit("max_turns", max_turns)("outside", outside)("gravity", gravity);
}

void fields_of(onet::Region& region, auto& visit) {
    auto& [first, last, gravity] = region;
    visit("first", first)("last", last)("gravity", gravity);
}

void fields_of(onet::Hint& hint, auto& visit) {
    auto& [outcome, move] = hint;
    visit("outcome", outcome)("move", move);
}

void fields_of(onet::Selection& event, auto& visit) {
    auto& [outcome, move, path, kind, points, combo, bonus, fell, reshuffle] = event;
    visit("outcome", outcome)("move", move)("path", path)("kind", kind)("points", points)("combo", combo);
    visit("bonus", bonus)("fell", fell)("reshuffle", reshuffle);
}

void fields_of(onet::AidsUsed& aids, auto& visit) {
    auto& [hints, shuffles, undos] = aids;
    visit("hints", hints)("shuffles", shuffles)("undos", undos);
}

void fields_of(onet::Solution& solution, auto& visit) {
    auto& [verdict, moves, nodes, odd_kinds] = solution;
    visit("verdict", verdict)("moves", moves)("nodes", nodes)("odd_kinds", odd_kinds);
}

void fields_of(onet::Diagnosis& diagnosis, auto& visit) {
    auto& [verdict, reason, cells, moves, blockades] = diagnosis;
    visit("verdict", verdict)("reason", reason)("cells", cells)("moves", moves)("blockades", blockades);
}

void fields_of(onet::Rating& rating, auto& visit) {
    auto& [clear_share, mean_moves, playouts, effort, risk] = rating;
    visit("clear_share", clear_share)("mean_moves", mean_moves)("playouts", playouts)("effort", effort)("risk", risk);
}

void fields_of(onet::Band& band, auto& visit) {
    auto& [lowest, highest, playouts, max_deals] = band;
    visit("lowest", lowest)("highest", highest)("playouts", playouts)("max_deals", max_deals);
}

void fields_of(onet::SvgOptions& options, auto& visit) {
    auto& [path, title, labels, cell_size, marked] = options;
    visit("path", path)("title", title)("labels", labels)("cell_size", cell_size)("marked", marked);
}

void fields_of(onet::PackLevel& level, auto& visit) {
    auto& [name, board, rules, mechanics, solution, effort, time_limit, layout, extra] = level;
    visit("name", name)("board", board)("rules", rules)("mechanics", mechanics)("solution", solution);
    visit("effort", effort)("time_limit", time_limit)("layout", layout)("extra", extra);
}

/// The rules stand among the other settings. Those that say where the tiles come from only go in, so that a game's
/// settings, given as options, deal a new board.
template <class Visit>
void fields_of(onet::Settings& settings, Visit& visit) {
    onet::detail::for_each_setting(settings, [&]<class T>(const char* name, T& field) {
        const std::string_view key = name;
        if constexpr (std::is_same_v<T, onet::Rules>) fields_of(field, visit);
        else if (std::is_same_v<Visit, Reader> || (key != "layout" && key != "board" && key != "solution"))
            visit(name, field);
    });
}

/// A timeout in seconds takes the place of `stop`.
inline std::function<bool()> read_timeout(Reader& reader, const Given& options) {
    std::optional<double> timeout;
    reader("timeout", timeout);
    if (!timeout) return nullptr;
    return stop_after(*timeout, options);
}

/// What all deals and ratings take.
struct Chance {
    Seed seed;
    std::function<bool()> stop;

    /// Reads these options, and those that `list(reader)` visits.
    Chance(const Given& options, auto list) {
        read_options(options, [&](Reader& reader) {
            list(reader("seed", seed));
            stop = read_timeout(reader, options);
        });
    }
};

inline onet::Limits limits_from(const Given& options) {
    onet::Limits limits;
    read_options(options, [&](Reader& reader) {
        reader("max_nodes", limits.max_nodes)("max_table_bytes", limits.max_table_bytes);
        limits.stop = read_timeout(reader, options);
    });
    return limits;
}

}  // namespace gridpuzzle::js
