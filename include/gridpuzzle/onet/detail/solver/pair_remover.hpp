// Removing tiles that never fall. There a removal closes no path, so the order of moves does not matter: only which
// tiles are paired.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/link_snapshot.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// A set of one kind's tiles, which are numbered from 0.
using TileSet = std::uint64_t;
inline constexpr std::size_t max_tiles_of_a_kind = 64;

constexpr TileSet only(std::size_t tile) { return TileSet{1} << tile; }
constexpr std::size_t first_tile(TileSet tiles) { return index(std::countr_zero(tiles)); }

/// Two tiles of one kind.
struct Pair {
    std::uint16_t kind;
    std::uint8_t i;
    std::uint8_t j;
};

/// The tiles that are still on the board.
struct TilesLeft {
    struct Kind {
        std::uint32_t kind;
        TileSet present;
    };

    Occupancy occupancy;
    Buffer<Kind> kinds;  ///< those with tiles left
};

/// One try at clearing the board, played until it was cleared or stuck.
struct Attempt {
    TilesLeft left;
    Buffer<Pair> played;

    bool cleared() const { return left.kinds.empty(); }
};

/// Knows where each tile stands and which partners it is allowed, and removes tiles accordingly.
class PairRemover {
public:
    PairRemover(const Board& board, const TilesByKind& kinds, Budget& budget)
        : start_{Occupancy(board.grid(), board.rules().outside), {}},
          max_turns_(board.rules().max_turns),
          budget_(budget),
          groups_(kinds.groups()),
          cells_(kinds.cells({})),
          allowed_(index(kinds.tiles()) + 2) {  // a snapshot reads those of three tiles, whatever the kind
        for (const TilesByKind::Group group : groups_)
            start_.kinds.push_back({static_cast<std::uint32_t>(start_.kinds.size()), all_of(group.count)});
        if (LinkSnapshot::suits(board.grid(), board.rules(), kinds)) snapshot_.emplace(board.grid(), kinds);
    }

    const TilesLeft& start() const { return start_; }
    std::size_t kind_count() const { return groups_.size(); }
    std::size_t size_of(std::size_t kind) const { return groups_[kind].count; }

    Move move_of(Pair pair) const {
        const Cell* const cells = &cells_[groups_[pair.kind].first];
        return {cells[pair.i], cells[pair.j]};
    }

    void allow_all() {
        for (const TilesByKind::Group group : groups_)
            for (std::size_t i = 0; i < group.count; ++i) allowed_[group.first + i] = all_of(group.count) & ~only(i);
    }

    bool allowed(Pair pair) const { return (allowed_[groups_[pair.kind].first + pair.i] & only(pair.j)) != 0; }

    /// Among four tiles one pair settles the other, so both change together.
    void toggle(Pair pair) {
        TileSet* const allowed = &allowed_[groups_[pair.kind].first];
        const TileSet both = only(pair.i) | only(pair.j);
        for (std::size_t tile = 0; tile < size_of(pair.kind); ++tile)
            if (size_of(pair.kind) == 4 || (both & only(tile)) != 0) allowed[tile] ^= only(tile ^ pair.i ^ pair.j);
    }

    /// Leaves the two tiles no partner but each other.
    void insist_on(Pair pair) {
        TileSet* const allowed = &allowed_[groups_[pair.kind].first];
        for (std::size_t tile = 0; tile < size_of(pair.kind); ++tile) allowed[tile] &= ~(only(pair.i) | only(pair.j));
        allowed[pair.i] = only(pair.j);
        allowed[pair.j] = only(pair.i);
    }

    /// Plays from the start: those pairs of `guide` that are allowed and link when their turn comes, and then any
    /// allowed pair until none links.
    void play(const Buffer<Pair>& guide, Attempt& attempt, Rng& rng) {
        TilesLeft& left = attempt.left;
        left = start_;
        attempt.played.clear();
        const auto take = [&](TilesLeft::Kind& kind, Pair pair) {
            remove(left.occupancy, kind, pair);
            attempt.played.push_back(pair);
        };
        bool on_guide = true;
        for (const Pair pair : guide) {
            const Move move = move_of(pair);
            if (allowed(pair) && (on_guide || left.occupancy.links(move.a, move.b, max_turns_) ||
                                  links_by_more_turns(left.occupancy, move)))
                take(left.kinds[pair.kind], pair);
            else on_guide = false;
        }
        budget_.spend(guide.size() * 3 + left.kinds.size());
        rng.shuffle(left.kinds);
        sweep(left, [&](TilesLeft::Kind& kind, int turns) {
            for_each_link<false>(left.occupancy, kind, turns, [&](Pair pair) { take(kind, pair); });
            return true;
        });
    }

    /// The relaxation: a tile leaves as soon as it links to the place of an allowed partner, even one that has gone.
    /// Whatever real play can remove, this removes too. It stops early, and returns false, when a pair that is
    /// `enough` has gone, or after `most_removals`.
    bool relax(TilesLeft& left, const Buffer<Pair>& enough = {}, int most_removals = max_side * max_side + 1) {
        return sweep(left, [&](TilesLeft::Kind& kind, int turns) {
            const TileSet before = kind.present;
            for_each_link<true>(left.occupancy, kind, turns,
                                [&](Pair pair) { remove(left.occupancy, kind, pair), --most_removals; });
            return kind.present == before || (most_removals > 0 && !has_lost_any(kind, enough));
        });
    }

    /// Among four tiles one pair settles the other, so it stands for all four.
    TileSet tiles_of(Pair pair) const { return size_of(pair.kind) == 4 ? 0b1111 : only(pair.i) | only(pair.j); }

    bool has_lost_any(const TilesLeft::Kind& kind, const Buffer<Pair>& pairs) const {
        for (const Pair pair : pairs)
            if (pair.kind == kind.kind && (kind.present & tiles_of(pair)) == 0) return true;
        return false;
    }

    /// Takes off whichever tiles of the pair are left. Returns their kind, or nothing if all of that had gone.
    const TilesLeft::Kind* remove(TilesLeft& left, Pair pair) const {
        for (TilesLeft::Kind& kind : left.kinds)
            if (kind.kind == pair.kind) return remove(left.occupancy, kind, pair), &kind;
        return nullptr;
    }

    /// Forbids just the pairs that would let a tile leave now under the relaxation, and lists them.
    void forbid_only_links(const TilesLeft& left, Buffer<Pair>& forbidden) {
        allow_all();
        forbidden.clear();
        look_at(left.occupancy);
        for (const TilesLeft::Kind& kind : left.kinds)
            for_each_link<true>(left.occupancy, kind, max_turns_, [&](Pair pair) {
                if (!allowed(pair)) return;
                toggle(pair);
                forbidden.push_back(pair);
            });
    }

private:
    static TileSet all_of(std::size_t count) { return ~TileSet{0} >> (64 - count); }

    void remove(Occupancy& occupancy, TilesLeft::Kind& kind, Pair pair) const {
        const Move move = move_of(pair);
        occupancy.vacate(move.a);
        occupancy.vacate(move.b);
        kind.present &= ~(only(pair.i) | only(pair.j));
    }

    GRIDPUZZLE_NOINLINE bool links_by_more_turns(const Occupancy& occupancy, Move move) {
        if (max_turns_ <= 2 || occupancy.enclosed(move.a) || occupancy.enclosed(move.b)) return false;
        return flood_from(occupancy, move.a).reaches(move.b);
    }

    Flood flood_from(const Occupancy& occupancy, Cell cell) {
        Flood flood(occupancy, cell, max_turns_);
        budget_.spend(leg_cost(occupancy.rows()) * index(flood.turns() + 1));
        return flood;
    }

    /// Links of more than two turns are costly to find, so they are looked for only when there are no others.
    template <class Visit>
    bool sweep(TilesLeft& left, Visit visit) {
        const int cheap_turns = max_turns_ < 2 ? max_turns_ : 2;
        for (std::size_t at = 0;;) {
            if (!go_round(left, [&](TilesLeft::Kind& kind) { return visit(kind, cheap_turns); })) return false;
            if (max_turns_ == cheap_turns) return true;
            for (std::size_t idle = 0;; ++idle) {
                if (idle == left.kinds.size()) return true;
                TilesLeft::Kind& kind = left.kinds[++at % left.kinds.size()];
                const TileSet before = kind.present;
                if (!visit(kind, max_turns_) || budget_.spent()) return false;
                if (kind.present != before) break;
            }
        }
    }

    /// Goes round the kinds until a whole round removes nothing.
    template <class Visit>
    bool go_round(TilesLeft& left, Visit visit) {
        Buffer<TilesLeft::Kind>& kinds = left.kinds;
        for (bool removed = true; removed;) {
            std::size_t kept = 0;
            for (const TilesLeft::Kind kind : kinds) kinds[kept] = kind, kept += kind.present != 0 ? 1 : 0;
            kinds.resize(kept);
            look_at(left.occupancy);
            removed = false;
            for (TilesLeft::Kind& kind : kinds) {
                const TileSet before = kind.present;
                if (!visit(kind)) return false;
                removed |= kind.present != before;
            }
            if (!budget_.spend(snapshot_ ? 2 * kinds.size() : 0)) return false;
        }
        return true;
    }

    void look_at(const Occupancy& occupancy) {
        if (!snapshot_) return;
        snapshot_->take(occupancy);
        budget_.spend(2 * index(occupancy.rows() + occupancy.cols()));
    }

    /// Calls `linked(pair)`, which may remove tiles, for allowed pairs that link. `OneMayBeGone` relaxes the rules.
    template <bool OneMayBeGone, class Linked>
    GRIDPUZZLE_ALWAYS_INLINE void for_each_link(const Occupancy& occupancy, const TilesLeft::Kind& kind, int turns,
                                                Linked linked) {
        if (!snapshot_ || turns != 2) return test_each_pair<OneMayBeGone>(occupancy, kind, turns, linked);
        const TileSet* const allowed = &allowed_[groups_[kind.kind].first];
        auto pairs =
            static_cast<PairSet>(snapshot_->links_of(kind.kind) & (allowed[0] | allowed[1] << 4 | allowed[2] << 8));
        for (; (pairs &= pairs_among<OneMayBeGone>[static_cast<std::size_t>(kind.present)]) != 0; pairs &= pairs - 1) {
            const int bit = std::countr_zero(pairs);
            linked(Pair{static_cast<std::uint16_t>(kind.kind), static_cast<std::uint8_t>(bit / 4),
                        static_cast<std::uint8_t>(bit % 4)});
        }
    }

    /// For each set of up to four tiles, the pairs with both tiles in it, or with either.
    template <bool Either>
    static constexpr std::array<PairSet, 16> pairs_among = [] {
        std::array<PairSet, 16> pairs{};
        for (std::size_t tiles = 0; tiles < 16; ++tiles)
            for (std::size_t bit = 0; bit < 16; ++bit)
                if (const TileSet both = only(bit / 4) | only(bit % 4);
                    Either ? (tiles & both) != 0 : (tiles & both) == both)
                    pairs[tiles] |= PairSet{1} << bit;
        return pairs;
    }();

    template <bool OneMayBeGone, class Linked>
    GRIDPUZZLE_NOINLINE void test_each_pair(const Occupancy& occupancy, const TilesLeft::Kind& kind, int turns,
                                            Linked linked) {
        if (budget_.spent()) return;
        const TilesByKind::Group group = groups_[kind.kind];
        const Cell* const cells = &cells_[group.first];
        const TileSet* const allowed = &allowed_[group.first];
        // A reach goes stale as tiles leave, but only by being too short, and a kind that changed is visited again.
        for (std::size_t i = 0; i < group.count; ++i) reaches_[i] = occupancy.reach_of(cells[i]);
        std::uint64_t tests = 0;
        for (TileSet untried = kind.present, tried = 0; (untried &= kind.present) != 0;) {
            const std::size_t i = first_tile(untried);
            untried &= ~only(i);
            tried |= only(i);
            TileSet partners = allowed[i] & ~tried & (OneMayBeGone ? ~TileSet{0} : kind.present);
            const bool floods = turns > 2 && partners != 0 && !occupancy.enclosed(cells[i]);
            const TileSet flooded = floods ? reached_by_flood(occupancy, cells, i, partners) : 0;
            for (; partners != 0 && (kind.present & only(i)) != 0; partners = without_first(partners), ++tests) {
                const std::size_t j = first_tile(partners);
                if (occupancy.links(cells[i], reaches_[i], cells[j], reaches_[j], turns) || (flooded & only(j)) != 0)
                    linked(Pair{static_cast<std::uint16_t>(kind.kind), static_cast<std::uint8_t>(i),
                                static_cast<std::uint8_t>(j)});
            }
        }
        budget_.spend(group.count + tests);
    }

    GRIDPUZZLE_NOINLINE TileSet reached_by_flood(const Occupancy& occupancy, const Cell* cells, std::size_t from,
                                                 TileSet among) {
        for (TileSet rest = among; rest != 0; rest = without_first(rest))
            if (occupancy.enclosed(cells[first_tile(rest)])) among &= ~only(first_tile(rest));
        if (among == 0) return 0;
        const Flood flood = flood_from(occupancy, cells[from]);
        for (TileSet rest = among; rest != 0; rest = without_first(rest))
            if (!flood.reaches(cells[first_tile(rest)])) among &= ~only(first_tile(rest));
        return among;
    }

    TilesLeft start_;
    int max_turns_;
    Budget& budget_;
    const Buffer<TilesByKind::Group>& groups_;
    const Cell* cells_;
    Buffer<TileSet> allowed_;
    std::optional<LinkSnapshot> snapshot_;
    std::array<Reach, max_tiles_of_a_kind> reaches_{};
};

}  // namespace gridpuzzle::onet::detail
