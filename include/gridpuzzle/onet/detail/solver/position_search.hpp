// Deciding any board by depth-first search over moves. When tiles fall, a move can close paths, so nothing less is
// sound.
//
// One bad early move can hide a huge dead subtree, so the search restarts in a new random order, with growing
// allowances. What it has proved dead stays in a table, so a restart loses little.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>
#include <gridpuzzle/onet/detail/solver/fingerprint.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

class PositionSearch {
public:
    PositionSearch(const Board& board, const Kinds& kinds, Budget& budget)
        : budget_(budget),
          dead_(budget.table_bytes()),
          checkpoint_gap_(1 + board.grid().size() / 512),
          checkpoints_(1, board),
          board_(board) {
        std::uint64_t pairs = 0;
        for (const Kinds::Group group : kinds.groups()) pairs += std::uint64_t{group.count} * group.count / 2;
        // Enclosed tiles, which are most, are tested against no partner.
        listing_cost_ = pairs / 16 / index(kinds.tiles()) + link_test_cost(board.rows(), board.rules().max_turns);
    }

    Verdict run(std::vector<Move>& moves) {
        Verdict verdict = Verdict::unknown;
        // Luby's sequence 1 1 2 1 1 2 4 ... is within a logarithm of the best fixed allowance, whichever that is.
        for (std::uint64_t run = 1, length = 1; verdict == Verdict::unknown && !budget_.spent();) {
            verdict = descend(length * index(checkpoints_[0].tiles_left()) * 4);
            if ((run & (0 - run)) == length) ++run, length = 1;
            else length *= 2;
        }
        moves.clear();
        for (const Ply& ply : line_) moves.push_back(ply.move);
        return verdict;
    }

private:
    /// A position on the current line. Its moves are listed anew when needed: on a large board they are too many to
    /// keep.
    struct Ply {
        Fingerprint position;
        std::size_t first;  ///< where in the list of moves it began
        std::size_t tried;
        Move move;
    };

    Verdict descend(std::uint64_t allowance) {
        line_.clear();
        board_ = checkpoints_[0];
        enter(Fingerprint::of(board_.grid()));
        while (allowance-- > 0 && budget_.spend(Budget::work_per_node / 2 + board_.grid().size() / 64)) {
            Ply& ply = line_.back();
            if (ply.tried == moves_.size()) {
                dead_.insert(ply.position);
                line_.pop_back();
                if (line_.empty()) return Verdict::unsolvable;
                return_to_last_ply();
                list_moves();
                continue;
            }
            ply.move = moves_[(ply.first + ply.tried++) % moves_.size()];
            // Most moves lead to a position that another order of moves has shown to be dead.
            const Fingerprint position = position_after(ply);
            if (dead_.contains(position)) continue;
            board_.play(ply.move);
            if (board_.cleared()) return Verdict::solvable;
            enter(position);
        }
        return Verdict::unknown;
    }

    Fingerprint position_after(const Ply& ply) {
        const Gravity gravity = board_.rules().gravity;
        if (line_.size() > 1) return lookahead_.after(board_.grid(), ply.position, ply.move, gravity);
        // Only the first move can find tiles in mid-air.
        Grid<Tile> grid = board_.grid();
        remove_and_settle(grid, gravity, ply.move);
        return Fingerprint::of(grid);
    }

    void enter(Fingerprint position) {
        if (line_.size() % checkpoint_gap_ == 0) {
            const std::size_t checkpoint = line_.size() / checkpoint_gap_;
            if (checkpoint == checkpoints_.size()) checkpoints_.push_back(board_);
            else checkpoints_[checkpoint] = board_;
        }
        list_moves();
        line_.push_back({position, moves_.empty() ? 0 : rng_.below(moves_.size()), 0, {}});
    }

    void return_to_last_ply() {
        const std::size_t depth = line_.size() - 1;
        board_ = checkpoints_[depth / checkpoint_gap_];
        for (std::size_t i = depth - depth % checkpoint_gap_; i < depth; ++i) board_.play(line_[i].move);
    }

    void list_moves() {
        board_.moves(moves_);
        budget_.spend(listing_cost_ * index(board_.tiles_left()) / 2 + moves_.size());
    }

    Budget& budget_;
    DeadTable dead_;
    Lookahead lookahead_;
    Rng rng_{0};
    std::uint64_t listing_cost_ = 0;  ///< for two tiles
    std::size_t checkpoint_gap_;      ///< large boards are copied only every few moves, to bound the memory
    std::vector<Board> checkpoints_;
    std::vector<Ply> line_;
    Board board_;
    std::vector<Move> moves_;
};

}  // namespace gridpuzzle::onet::detail
