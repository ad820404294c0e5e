// The sentences of a Diagnosis. They are for people, so rows and columns count from 1.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

inline std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// "a, b and c". A long list ends in "and 5 more".
template <class Item, class Words>
std::string listed(const std::vector<Item>& items, Words words_for) {
    const std::size_t shown = items.size() > 10 ? 8 : items.size();
    std::string text;
    for (std::size_t i = 0; i < shown; ++i)
        text.append(i == 0 ? "" : i + 1 == items.size() ? " and " : ", ").append(words_for(items[i]));
    return shown == items.size() ? text : text + " and " + std::to_string(items.size() - shown) + " more";
}

class Reasons {
public:
    Reasons(const Grid<Tile>& grid, const std::vector<std::string>& labels)
        : grid_(grid), labels_(labels), census_(grid) {}

    static std::string solvable(std::size_t moves) {
        return moves == 0 ? "The board has no tiles." : "The board can be cleared in " + counted(moves, "move") + ".";
    }

    static std::string undecided() { return "The search reached its limit before it found a solution or a proof."; }

    std::string odd_kinds(const std::vector<Tile>& odd) const {
        const std::string counts =
            listed(odd, [&](Tile kind) { return name_of(kind) + " (" + counted(count_of(kind), "tile") + ")"; });
        if (odd.size() == 1)
            return "Kind " + counts + " cannot pair up. A tile was probably missed, or an empty cell read as one.";
        return "Kinds " + counts + " cannot pair up. " +
               (odd.size() == 2 ? mix_up(odd[0], odd[1]) : "Several tiles were probably misread.");
    }

    std::string odd_room(const std::vector<Cell>& cells) const {
        return "Walls shut in " + counted(cells.size(), "tile") + " of kind " + name_of(grid_[cells.front()]) +
               ", so one can never reach a partner: " + places(cells) + ".";
    }

    /// `by_themselves` says that their kinds could not be cleared even if all others were gone.
    std::string dead_end(const std::vector<Cell>& cells, bool by_themselves) const {
        std::vector<Tile> kinds;
        kinds.reserve(cells.size());
        for (const Cell cell : cells) kinds.push_back(grid_[cell]);
        return "No order of moves clears the board. " + tiles_in_words(Census(kinds)) +
               (Census(kinds).kinds == 1 ? " cannot reach each other" : " block each other") +
               (by_themselves ? ", even with all other kinds gone: " : " in the end. They start at ") + places(cells) +
               ".";
    }

    /// Nothing is known of such a rule, so this only tells where the best line ends.
    std::string under_own_rule(std::size_t moves, const Board& end, bool lost, const std::vector<Cell>& left) const {
        return " The best line found has " + counted(moves, "move") + (lost ? ", loses the game," : "") +
               " and leaves " + (end.cleared() ? "no tile" : tiles_in_words(Census(end.grid()))) +
               (left.empty() ? "." : ". Of the starting board it leaves " + places(left) + ".");
    }

    std::string longest_line(std::size_t moves) const {
        const std::size_t tiles = index(census_.tiles);
        return " The longest line found has " + counted(moves, "move") + " and leaves " +
               std::to_string(tiles - 2 * moves) + " of " + counted(tiles, "tile") + ".";
    }

private:
    std::size_t count_of(Tile kind) const { return census_.counts[index(kind) - 1]; }

    std::string name_of(Tile kind) const {
        const bool labelled = index(kind) <= labels_.size() && !labels_[index(kind) - 1].empty();
        return labelled ? utf8::printable(labels_[index(kind) - 1]) : std::to_string(kind);
    }

    /// "4 tiles of kinds 1 and 2"
    std::string tiles_in_words(const Census& tiles) const {
        std::vector<Tile> kinds = tiles.sorted_tiles();
        kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
        return counted(index(tiles.tiles), "tile") + (kinds.size() == 1 ? " of kind " : " of kinds ") +
               listed(kinds, [&](Tile kind) { return name_of(kind); });
    }

    static std::string places(const std::vector<Cell>& cells) {
        return listed(cells, [](Cell cell) {
            return "row " + std::to_string(cell.row + 1) + " column " + std::to_string(cell.col + 1);
        });
    }

    /// The number of tiles that most kinds have.
    std::size_t usual_count() const {
        std::vector<int> kinds_with(index(census_.tiles) + 1);
        for (const std::size_t count : census_.counts)
            if (count != 0 && count % 2 == 0) ++kinds_with[count];
        return static_cast<std::size_t>(std::max_element(kinds_with.begin(), kinds_with.end()) - kinds_with.begin());
    }

    /// A misread tile leaves its own kind one short, and gives another one too many or makes up a new kind.
    std::string mix_up(Tile a, Tile b) const {
        const std::size_t usual = usual_count();
        const auto was_read_as = [&](Tile real, Tile read) {
            return count_of(real) + 1 == usual && (count_of(read) == usual + 1 || (count_of(read) == 1 && usual > 2));
        };
        if (!was_read_as(a, b) && !was_read_as(b, a)) return "The two were probably mixed up in one tile.";
        return "The two were probably mixed up: a tile of kind " + name_of(was_read_as(a, b) ? a : b) +
               " was read as " + name_of(was_read_as(a, b) ? b : a) + ".";
    }

    const Grid<Tile>& grid_;
    const std::vector<std::string>& labels_;
    Census census_;
};

}  // namespace gridpuzzle::onet::detail
