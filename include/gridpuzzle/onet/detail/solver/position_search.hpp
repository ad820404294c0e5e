// Deciding any position by depth-first search over moves. When a move can close links, nothing less is a proof.
//
// What it has searched through stays in a table, so it loses little when it is restarted.
//
// A move back to a position on the current line is skipped. The table may then hold a position that could be won by way
// of that one. That does no harm: the start enters the table only after every position that was ever on a line has.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>

#include <set>

namespace gridpuzzle::onet::detail {

/// Ice and a cycle depend on the order of moves. Where nothing falls, mechanics gain more from safe moves. And where
/// many tiles are alike, different sets of them leave the same grid, which is better searched only once.
inline bool suits_tiles_gone(const Board& board) {
    const Mechanics mechanics = board.mechanics();
    if (!mechanics.ice.empty() || !mechanics.gravity_cycle.empty()) return false;
    const Census census(board.grid());
    return (board.is_plain() || !moves_never_close_links(board)) &&
           std::all_of(census.counts.begin(), census.counts.end(),
                       [&](int count) { return count <= 5 || (count <= 16 && 12 * count <= census.tiles); });
}

/// Falling tiles keep their order, so on most boards the set of tiles that have gone settles the whole position. Its
/// fingerprint is then the XOR of 128 random bits for each of them, and is known before a move is played. Most moves
/// lead to a position that another order of the same moves has shown to be dead, and those are never played.
template <class P>
class AnyPosition {
public:
    using Action = ActionOf<P>;

    /// Whether moves can lead back to an earlier position.
    static constexpr bool may_repeat = OwnRule<P>;

    explicit AnyPosition(P position) : position_(std::move(position)) {
        if constexpr (!OwnRule<P>) by_tiles_gone_ = suits_tiles_gone(position_);
    }

    /// Whether a position always lists its moves in the same order, so that a long list need not be kept.
    bool lists_in_order() const { return PlaysPairs<P> && !by_tiles_gone_; }

    std::size_t cells() const { return grid_in(position_).size(); }
    int tiles() const { return board_in(position_).tiles_left(); }
    bool won() const { return is_won(position_); }
    Fingerprint fingerprint() const { return by_tiles_gone_ ? gone_ : fingerprint_of(position_); }
    std::uint64_t fingerprint_cost() const { return by_tiles_gone_ ? 8 : 16 + cells() / 3; }

    void play(const Action& action) {
        if constexpr (!OwnRule<P>) gone_ = after(action);
        position_.play(action);
    }

    /// If the position can be won, it can be won by one of these moves. Returns how many moves are legal.
    std::size_t list_choices(std::vector<Action>& moves, [[maybe_unused]] const DeadTable& dead) const {
        list_moves(position_, moves);
        const std::size_t legal = moves.size();
        if constexpr (!OwnRule<P>) {
            if (by_tiles_gone_) {
                for (const Move move : moves) dead.prefetch(after(move));
                std::erase_if(moves, [&](Move move) { return dead.contains(after(move)); });
            }
            for (Move& move : moves) move = in_reading_order(move);
        }
        if constexpr (PlaysPairs<P>) {
            std::sort(moves.begin(), moves.end());
            if (!by_tiles_gone_ && moves_never_close_links(position_)) keep_only_a_safe_move(moves);
        }
        return legal;
    }

private:
    GRIDPUZZLE_ALWAYS_INLINE Fingerprint after(Move move) const {
        Rng a(index(BoardParts::unchecked_number(position_, move.a)));
        Rng b(index(BoardParts::unchecked_number(position_, move.b)));
        return {gone_.low ^ a() ^ b(), gone_.high ^ a() ^ b()};
    }

    /// Where no move closes a link, a kind whose tiles can all leave now may as well do so.
    void keep_only_a_safe_move(std::vector<Move>& moves) const {
        const Grid<Tile>& grid = grid_in(position_);
        Buffer<int> staying(index(highest_kind(grid)) + 1);
        for (const Tile tile : grid)
            if (is_tile(tile)) ++staying[index(tile)];
        Grid<Tile> rest = grid;
        for (const Move move : moves) {
            if (!rest.contains(move.a) || !rest.contains(move.b) || !matches(rest[move.a], rest[move.b])) continue;
            const Tile kind = rest[move.a];
            rest[move.a] = rest[move.b] = empty;
            if ((staying[index(kind)] -= 2) == 0) return moves.assign(1, move);
        }
    }

    P position_;
    bool by_tiles_gone_ = false;
    Fingerprint gone_;
};

template <class P>
class PositionSearch {
public:
    using Searched = AnyPosition<P>;
    using Action = ActionOf<P>;

    GRIDPUZZLE_COLD PositionSearch(const Searched& start, const MoveCosts& costs, Budget& budget)
        : costs_(costs),
          budget_(budget),
          dead_(budget.table_bytes() / (Searched::may_repeat ? 2 : 1)),
          checkpoint_gap_(1 + start.cells() / 512),
          checkpoints_(1, {start, 0}),
          position_(start) {}

    /// The next run begins at the start again, in another order.
    void restart() {
        line_.clear();
        on_line_.clear();
        kept_.clear();
    }

    /// Goes on for about so much work.
    GRIDPUZZLE_NOINLINE Verdict run(std::uint64_t work) {
        const std::uint64_t until = budget_.work() + work;
        if (line_.empty()) position_ = checkpoints_[0].position;
        for (bool has_move = !line_.empty() || enter(position_.fingerprint()); !budget_.spent();) {
            if (!has_move) {
                leave();
                if (line_.empty()) return Verdict::unsolvable;
                has_move = turn_to_next_move();
                continue;
            }
            if (budget_.work() > until || too_deep()) break;
            play(line_.back());
            const bool won = position_.won();
            if (won || gets_further()) remember_line();
            if (won) return Verdict::solvable;
            const Fingerprint reached = position_.fingerprint();
            bool known = dead_.contains(reached);
            if constexpr (Searched::may_repeat) known = known || on_line_.contains(reached);
            has_move = known ? turn_to_next_move() : enter(reached);
        }
        return Verdict::unknown;
    }

    /// How many moves of its line the search has not changed in the latter half of its work. Each stands for roughly
    /// twice as much work still to do.
    std::size_t lingering_moves() const {
        std::size_t depth = 0;
        while (depth + 1 < line_.size() && 2 * line_[depth + 1].number <= entered_) ++depth;
        return depth;
    }

    /// The line that won, or else the one that got furthest.
    const std::vector<Action>& longest() const { return longest_; }

private:
    /// On a large board the moves of a whole line are too many to keep, so a ply keeps a few and lists them anew.
    std::size_t most_kept() const { return position_.lists_in_order() ? 32 : ~std::size_t{0}; }

    /// A position on the current line.
    struct Ply {
        Fingerprint position;
        std::uint64_t number;    ///< in the order of entering
        std::size_t checkpoint;  ///< the last one up to here
        std::size_t first_kept;  ///< in `kept_`
        std::size_t current;     ///< in `kept_`: the move being tried
        std::size_t next;        ///< in its list of moves, which is gone through from a random place
        std::size_t not_yet_kept;
    };

    struct Checkpoint {
        Searched position;
        std::size_t depth;
    };

    /// Where moves need not remove tiles, a line may have no end. It gets the half of the memory that the table leaves.
    bool too_deep() const {
        if (!Searched::may_repeat || line_.size() <= 1024 + position_.cells()) return false;
        const std::uint64_t per_checkpoint = 256 + 4 * std::uint64_t{position_.cells()};
        return line_.size() * (128 + per_checkpoint / checkpoint_gap_) + 32 * std::uint64_t{kept_.size()} >
               budget_.table_bytes() / 2;
    }

    /// Says whether the position has a move to try.
    bool enter(Fingerprint position) {
        if constexpr (Searched::may_repeat) on_line_.insert(position);
        list_choices();
        const std::size_t first = listed_.size() < 2 ? 0 : rng_.below(listed_.size());
        line_.push_back({position, ++entered_, checkpoint_here(), kept_.size(), 0, first, listed_.size()});
        keep_more_moves();
        return !listed_.empty();
    }

    /// The search never comes back to a position with one move, so that needs no copy.
    std::size_t checkpoint_here() {
        if (line_.empty()) return 0;
        const std::size_t last = line_.back().checkpoint;
        if (listed_.size() < 2 || line_.size() < checkpoints_[last].depth + checkpoint_gap_) return last;
        budget_.spend(costs_.copy());
        if (last + 1 == checkpoints_.size()) checkpoints_.push_back({position_, 0});
        else checkpoints_[last + 1].position = position_;
        checkpoints_[last + 1].depth = line_.size();
        return last + 1;
    }

    void leave() {
        dead_.insert(line_.back().position);
        if constexpr (Searched::may_repeat) on_line_.erase(line_.back().position);
        drop_kept_moves();
        line_.pop_back();
    }

    /// Goes back to the last position of the line, unless it has no move left to try.
    bool turn_to_next_move() {
        Ply& ply = line_.back();
        const bool all_kept_were_tried = ++ply.current == kept_.size();
        if (all_kept_were_tried && ply.not_yet_kept == 0) return false;
        const Checkpoint& checkpoint = checkpoints_[ply.checkpoint];
        position_ = checkpoint.position;
        budget_.spend(costs_.copy());
        for (std::size_t depth = checkpoint.depth; depth + 1 < line_.size(); ++depth) play(line_[depth]);
        if (all_kept_were_tried) {
            list_choices();
            drop_kept_moves();
            keep_more_moves();
        }
        return true;
    }

    void play(const Ply& ply) {
        position_.play(kept_[ply.current]);
        budget_.spend(costs_.play() + position_.fingerprint_cost());
    }

    void list_choices() { budget_.spend(costs_.list(3 * position_.list_choices(listed_, dead_))); }

    void keep_more_moves() {
        Ply& ply = line_.back();
        ply.current = ply.first_kept;
        for (std::size_t i = 0; i < most_kept() && ply.not_yet_kept > 0; ++i, --ply.not_yet_kept) {
            kept_.push_back(listed_[ply.next]);
            if (++ply.next == listed_.size()) ply.next = 0;
        }
    }

    void drop_kept_moves() {
        while (kept_.size() > line_.back().first_kept) kept_.pop_back();
    }

    /// Under a rule of one's own, a move may remove any number of tiles, and a line need not end.
    bool gets_further() const {
        if (Searched::may_repeat && position_.tiles() != fewest_tiles_) return position_.tiles() < fewest_tiles_;
        return line_.size() > longest_.size() && line_.size() <= position_.cells();
    }

    void remember_line() {
        fewest_tiles_ = position_.tiles();
        longest_.clear();
        for (const Ply& ply : line_) longest_.push_back(kept_[ply.current]);
    }

    const MoveCosts& costs_;
    Budget& budget_;
    DeadTable dead_;
    Rng rng_{0};
    std::size_t checkpoint_gap_;  ///< large boards are copied only every few moves, to bound the memory
    std::vector<Checkpoint> checkpoints_;
    Searched position_;
    Buffer<Ply> line_;
    std::conditional_t<Searched::may_repeat, std::set<Fingerprint>, bool> on_line_{};
    std::uint64_t entered_ = 0;
    std::vector<Action> listed_;
    std::vector<Action> kept_;  ///< of each ply in turn
    std::vector<Action> longest_;
    int fewest_tiles_ = max_side * max_side;  ///< after that line
};

}  // namespace gridpuzzle::onet::detail
