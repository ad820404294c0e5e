// What is behind a diagnosis: its searches, and its sentences.
#pragma once

#include <gridpuzzle/onet/detail/solver/search.hpp>

namespace gridpuzzle::onet::detail {

/// The searches share one budget.
class Inquiry {
public:
    Inquiry(const Board& position, const Limits& limits)
        : position_(position), grid_(position.grid()), budget_(limits) {}

    /// For a position whose kinds all pair up.
    Verdict decide(std::vector<Move>& line, std::optional<Proof>& blockades) {
        Proof proof;
        const Verdict verdict = search(position_, budget_, line, is_static() ? &proof : nullptr);
        if (!proof.empty()) blockades = std::move(proof);
        return verdict;
    }

    bool is_static() const { return position_.is_plain() && !tiles_fall(position_.rules()); }

    /// Where nothing falls, a tile that stays is as good as a wall, and the solver for such boards is the stronger one.
    void clear_all_but_one_of_each(Tile first, Tile second, std::vector<Move>& line) {
        if (!is_static()) return;
        budget_.within(effort(), [&] {
            for (const Cell a : cells_of({first})) {
                for (const Cell b : cells_of({second})) {
                    Grid<Tile> rest = grid_;
                    rest[a] = rest[b] = wall;
                    std::vector<Move> moves;
                    if (try_briefly(rest, moves) == Verdict::solvable) line = std::move(moves);
                    if (!line.empty() || budget_.spent()) return;
                }
            }
        });
    }

    /// Replaces the line if it finds a longer one. It looks no further than one that leaves `fewest_left` tiles.
    void lengthen(std::vector<Move>& line, std::size_t fewest_left) {
        const std::size_t enough = (index(position_.tiles_left()) - fewest_left) / 2;
        if (line.size() >= enough) return;
        std::vector<Move> longest;
        budget_.within(effort(), [&] { search_board(position_, budget_, longest, enough); });
        if (longest.size() > line.size()) line = std::move(longest);
    }

    /// Equal tiles that walls shut in, if their number is odd. Stones move, so they make no rooms.
    std::vector<Cell> shut_in() const {
        if (!position_.mechanics().stones.empty()) return {};
        return odd_tiles_in_a_room(grid_, TilesByKind(grid_), position_.rules().outside);
    }

    /// The cells on which the tiles that are left started.
    std::vector<Cell> left_after(const std::vector<Move>& line) const {
        Board position(grid_, position_.rules(), position_.mechanics());
        for (const Move move : line) position.play(move);
        std::vector<Cell> left;
        for (const Cell cell : grid_.cells())
            if (is_tile(position[cell])) left.push_back(cell_at(position.number(cell), grid_));
        std::sort(left.begin(), left.end());
        return left;
    }

    /// Where nothing falls, taking a kind off the board can only help. So each kind goes without which the rest are
    /// still unsolvable, and those that stay are the cause. Says whether the kinds in `left` are then unsolvable by
    /// themselves.
    bool keep_only_blockers(std::vector<Cell>& left) {
        if (!is_static()) return false;
        Grid<Tile> blockers = grid_;
        const auto try_without = [&](auto goes) {
            Grid<Tile> rest = blockers;
            for (Tile& tile : rest) tile = is_tile(tile) && goes(tile) ? empty : tile;
            std::vector<Move> moves;
            if (rest != blockers && try_briefly(rest, moves) == Verdict::unsolvable) blockers = std::move(rest);
        };
        std::vector<bool> stuck(index(highest_kind(grid_)) + 1);
        for (const Cell cell : left) stuck[index(grid_[cell])] = true;
        budget_.within(effort(), [&] {
            try_without([&](Tile tile) { return !stuck[index(tile)]; });
            for (std::size_t kind = 1; kind < stuck.size(); ++kind)
                if (stuck[kind] && budget_.spend(grid_.size()))
                    try_without([&](Tile tile) { return index(tile) == kind; });
        });
        std::erase_if(left, [&](Cell cell) { return !is_tile(blockers[cell]); });
        const auto is_stuck = [&](Tile tile) { return !is_tile(tile) || stuck[index(tile)]; };
        return blockers != grid_ && std::all_of(blockers.begin(), blockers.end(), is_stuck);
    }

    /// For kinds in rising order.
    std::vector<Cell> cells_of(const std::vector<Tile>& kinds) const {
        std::vector<Cell> cells;
        for (const Cell cell : grid_.cells())
            if (std::binary_search(kinds.begin(), kinds.end(), grid_[cell])) cells.push_back(cell);
        return cells;
    }

private:
    /// An explanation is worth only so much: on a board of the usual size, about a tenth of a second for each part.
    std::uint64_t effort() const { return Budget::work_per_node * (300'000 + grid_.size() * grid_.size() / 8); }

    Verdict try_briefly(const Grid<Tile>& tiles, std::vector<Move>& moves) {
        if (!budget_.spend(2 * tiles.size())) return Verdict::unknown;
        const Board board(tiles, position_.rules());
        Verdict verdict = Verdict::unknown;
        budget_.within(effort() / 8, [&] { verdict = search(board, budget_, moves); });
        return verdict;
    }

    const Board& position_;
    const Grid<Tile>& grid_;
    Budget budget_;
};

/// "a, b and c". A long list ends in "and 5 more".
template <class Item, class Words>
std::string listed(const std::vector<Item>& items, Words words_for) {
    const std::size_t shown = items.size() > 10 ? 8 : items.size();
    std::string text;
    for (std::size_t i = 0; i < shown; ++i)
        text.append(i == 0 ? "" : i + 1 == items.size() ? " and " : ", ").append(words_for(items[i]));
    return shown == items.size() ? text : text + " and " + std::to_string(items.size() - shown) + " more";
}

/// The sentences are for people, so rows and columns count from 1.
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
        return listed(cells, [](Cell cell) { return concat("row ", cell.row + 1, " column ", cell.col + 1); });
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
