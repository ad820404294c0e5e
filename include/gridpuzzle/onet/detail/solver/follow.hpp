// Which tile went where under a rule of one's own, read off its Board before and after.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/model/handover.hpp>

namespace gridpuzzle::onet::detail {

template <class Action>
std::optional<Move> as_pair([[maybe_unused]] const Action& action) {
    if constexpr (std::same_as<Action, Move>) return action;
    else return std::nullopt;
}

/// A pair that was placed, in the order in which the rule has numbered its tiles. A fall keeps them in their chutes,
/// and within one in their order.
inline Move as_numbered(Move placed, const Board& before, const Board& after) {
    Move landed = placed;
    for (const Cell cell : before.grid().cells()) {
        const int nth = after.grid().contains(cell) ? after.number(cell) - BoardParts::numbers_given(before) : -1;
        if (nth == 0 || nth == 1) (nth == 0 ? landed.a : landed.b) = cell;
    }
    const auto rank = [&](Cell cell) { return Move{BoardParts::chutes(before).through(cell).floor, cell}; };
    return (rank(landed.a) < rank(landed.b)) == (rank(placed.a) < rank(placed.b)) ? placed : Move{placed.b, placed.a};
}

class Change {
public:
    /// `played` is the pair that the rule was given, if it was given one.
    Change(const Board& before, const Board& after, std::optional<Move> played) : before_(before), after_(after) {
        const bool numbers_fit = follow_numbers();
        const bool matched = played && before.grid().contains(played->a) && before.grid().contains(played->b) &&
                             played->a != played->b && matches(before[played->a], before[played->b]);
        // In a new Board, a tile that a match uncovers cannot be told from an equal one that stayed.
        const bool match_stays = matched && numbers_fit && (stays(played->a) || stays(played->b));
        if (!numbers_fit || (match_stays && looks_new())) {
            Grid<int> places = starting_ids(before.grid());
            if (matched) places[played->a] = places[played->b] = no_number;
            origins_ = Handover(std::move(places), before.grid(), after.grid()).by_nearness();
        }
        tiles_gone_ = before.tiles_left();
        for (const Cell cell : origins_.cells())
            tiles_gone_ -= is_tile(after[cell]) && origins_[cell] != no_number ? 1 : 0;
        if (match_stays && tiles_gone_ < 2) tiles_gone_ = 2;
    }

    int tiles_gone() const { return tiles_gone_; }

    /// Takes a value for each tile along. New tiles have `no_number`.
    Grid<int> carried(const Grid<int>& values) const {
        Grid<int> moved = origins_;
        for (int& value : moved) value = value == no_number ? no_number : values.begin()[value];
        return moved;
    }

    /// In the order in which a Board reports a fall. Whatever left a cell comes before what took its place.
    std::vector<Shift> shifts() const {
        Grid<int> goals(before_.rows(), before_.cols(), no_number);
        for (const Cell cell : origins_.cells())
            if (origins_[cell] != no_number && cell_at(origins_[cell], before_.grid()) != cell)
                goals.begin()[origins_[cell]] = place_of(cell, after_.grid());
        std::vector<Shift> shifts;
        const auto report = [&](Chute chute) {
            for (int height = 0; height < chute.length; ++height) {
                const auto first = static_cast<std::ptrdiff_t>(shifts.size());
                for (Cell from = chute.at(height); goals.contains(from) && goals[from] != no_number;
                     from = shifts.back().to)
                    shifts.push_back({from, cell_at(std::exchange(goals[from], no_number), after_.grid())});
                std::reverse(shifts.begin() + first, shifts.end());
            }
        };
        const Chutes& chutes = BoardParts::chutes(before_);
        if (!BoardParts::is_settled(before_)) chutes.for_each(report);
        for (const Cell cell : goals.cells())
            if (chutes.through(cell).floor == cell) report(chutes.through(cell));
        return shifts;
    }

private:
    /// Says whether each old number still names a tile of the same kind.
    bool follow_numbers() {
        Buffer<int> place_by_number(index(BoardParts::numbers_given(before_)), no_number);
        for (const Cell cell : before_.grid().cells())
            if (blocks(before_[cell])) place_by_number[index(before_.number(cell))] = place_of(cell, before_.grid());
        origins_ = Grid<int>(after_.rows(), after_.cols(), no_number);
        for (const Cell cell : origins_.cells()) {
            if (!blocks(after_[cell]) || index(after_.number(cell)) >= place_by_number.size()) continue;
            const int place = origins_[cell] = place_by_number[index(after_.number(cell))];
            if (place == no_number || before_.grid().begin()[place] != after_[cell]) return false;
        }
        return true;
    }

    bool stays(Cell cell) const { return origins_.contains(cell) && origins_[cell] == place_of(cell, before_.grid()); }

    bool looks_new() const {
        return std::all_of(origins_.cells().begin(), origins_.cells().end(), [&](Cell cell) {
            return !blocks(after_[cell]) || after_.number(cell) == place_of(cell, after_.grid());
        });
    }

    const Board& before_;
    const Board& after_;
    Grid<int> origins_;  ///< of each tile and wall, its place before
    int tiles_gone_ = 0;
};

}  // namespace gridpuzzle::onet::detail
