// Deciding a Board: two cheap tests, and the choice of a search.
#pragma once

#include <gridpuzzle/onet/detail/seeded/playout.hpp>
#include <gridpuzzle/onet/detail/solver/move_by_move.hpp>
#include <gridpuzzle/onet/detail/solver/pairing_search.hpp>

namespace gridpuzzle::onet::detail {

/// An odd number of equal tiles that walls shut into one room, if there are any; of several, the fewest. A search
/// would try every way of pairing them to see that one is left over.
inline std::vector<Cell> odd_tiles_in_a_room(const Grid<Tile>& grid, const TilesByKind& kinds, bool outside) {
    if (std::none_of(grid.begin(), grid.end(), [](Tile tile) { return is_wall(tile); })) return {};

    Grid<Tile> walls = grid;
    for (Tile& tile : walls) tile = is_wall(tile) ? wall : empty;
    const Occupancy occupancy(walls, outside);
    Grid<Tile> unvisited = grid;
    std::vector<Cell> inside;
    std::vector<Cell> fewest;
    for (const Cell start : grid.cells()) {
        if (!is_tile(unvisited[start])) continue;
        const Flood room(occupancy, start, max_side * max_side);
        for (const TilesByKind::Group group : kinds.groups()) {
            inside.clear();
            for (std::size_t i = 0; i < group.count; ++i)
                if (room.reaches(kinds.cells(group)[i])) inside.push_back(kinds.cells(group)[i]);
            if (inside.size() % 2 != 0 && (fewest.empty() || inside.size() < fewest.size())) fewest = inside;
            for (const Cell cell : inside) unvisited[cell] = empty;
        }
        if (fewest.size() == 1) break;
    }
    return fewest;
}

/// Each of the tiles needs a partner in the room.
GRIDPUZZLE_COLD inline Proof proof_of_odd_room(const std::vector<Cell>& inside) {
    Proof proof;
    for (const Cell tile : inside) {
        std::vector<Move>& pairs = proof.emplace_back();
        for (const Cell partner : inside)
            if (partner != tile) pairs.push_back(in_reading_order({tile, partner}));
    }
    return proof;
}

/// One cheap attempt to clear a board without mechanics: with many tiles of a kind it has a vast list of moves, and
/// rarely needs it. Says whether it cleared the board. `moves` gets the moves that were made.
/// Links of more than two turns are costly to find, so it looks for them only when it has run out of others.
GRIDPUZZLE_COLD inline bool quick_try(Board board, Budget& budget, std::vector<Move>& moves) {
    Playout playout(board.grid().size(), highest_kind(board.grid()));
    const auto go_on = [&](std::uint64_t link_tests) { return budget.spend(link_tests); };
    moves.clear();
    for (std::vector<Move> found; !budget.spent();) {
        Position position(board.grid(), board.rules());
        const bool cleared = playout.clears(position, index(board.tiles_left()), found, go_on);
        moves.insert(moves.end(), found.begin(), found.end());
        budget.spend(board.grid().size() + found.size() * index(board.rows() + board.cols()) / 4);
        if (cleared || board.rules().max_turns <= 2) return cleared;

        board = Board(position.grid(), board.rules());
        board.moves(found);
        budget.spend(board.grid().size() + MoveCosts(board).list(found.size()));
        if (found.empty()) break;
        for (Move& move : found) move = in_reading_order(move);
        std::sort(found.begin(), found.end());
        for (const Move move : found)
            if (budget.spend(leg_cost(board.rows())) && board.connects(move.a, move.b))
                board.play(moves.emplace_back(move));
        if (board.cleared()) return true;
    }
    return false;
}

/// A board's numbers and its index depend on its past, and the result must not. So a new one is searched.
inline Verdict search_board(const Board& board, Budget& budget, std::vector<Move>& moves,
                            std::size_t enough = no_line_is_enough) {
    return search_move_by_move(Board(board.grid(), board.rules(), board.mechanics()), budget, moves, enough);
}

/// For a board with an even number of each kind. Without a solution, `moves` gets some line of play.
/// `proof`, unless null, gets the blockades that refute the board, and stays empty if there are none.
inline Verdict search(const Board& board, Budget& budget, std::vector<Move>& moves, Proof* proof = nullptr) {
    if (board.cleared()) return Verdict::solvable;
    if (!board.is_plain()) return search_board(board, budget, moves);
    const TilesByKind kinds(board.grid());
    if (const auto odd = odd_tiles_in_a_room(board.grid(), kinds, board.rules().outside); !odd.empty()) {
        if (proof != nullptr && odd.size() <= max_tiles_of_a_kind) *proof = proof_of_odd_room(odd);
        return Verdict::unsolvable;
    }
    if (PairingSearch::suits(board.rules(), kinds)) {
        const Verdict verdict = PairingSearch(board, kinds, budget).run(moves, proof);
        if (proof != nullptr && verdict != Verdict::unsolvable) *proof = Proof();
        if (verdict != Verdict::unknown || budget.spent()) return verdict;
    }
    if (quick_try(board, budget, moves)) return Verdict::solvable;
    return budget.spent() ? Verdict::unknown : search_board(board, budget, moves);
}

}  // namespace gridpuzzle::onet::detail
