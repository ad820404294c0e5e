// Where no shuffle on the tiles' own cells can be cleared, a game falls back on its deal.
#include <gridpuzzle/onet/board_of.hpp>

#include "games.hpp"

#include <set>
#include <type_traits>
#include <utility>

#include "numbered_objects.hpp"
#include "own_rules.hpp"
#include "random_mechanics.hpp"

using namespace games;

namespace {

/// Plays a game at random to its end, and checks each rescue.
template <class Position>
class Player {
public:
    /// `solution` is empty if the game does not know one.
    Player(GameOf<Position> game, std::vector<Move> solution)
        : game_(std::move(game)), start_(game_.position()), solution_(std::move(solution)) {}

    /// Returns the number of rescues. The first actions are of any kind, and the rest are moves.
    int win(int any_actions, Rng& rng) {
        for (int made = 0; game_.status() == Status::playing; ++made) act(made < any_actions ? rng.below(24) : 23, rng);
        REQUIRE(game_.status() == Status::won);
        return rescues_;
    }

private:
    void act(int action, Rng& rng) {
        const Board& board = game_.board();
        const Cell a{rng.below(board.rows()), rng.below(board.cols())};
        const Cell b{rng.below(board.rows()), rng.below(board.cols())};
        const auto gravity = static_cast<Gravity>(rng.below(9));
        const bool has_room = board.tiles_left() < start_.tiles_left();
        if (action < 5) change([&](auto& game) { return game.remove(a, b).reshuffle; });
        else if (action < 7 && has_room) change([&](auto& game) { return game.place(1, a, b).reshuffle; });
        else if (action == 7) change([&](auto& game) { return game.set_gravity(gravity).reshuffle; });
        else if (action == 8 || action == 9) game_.undo();
        else if (action == 10) game_.redo();
        else if (action == 11) game_ = restored();
        else if (action == 12 || board.stuck()) change([](auto& game) { return std::optional(game.shuffle()); });
        else {
            const std::vector<Move> moves = sorted_moves(board);
            const Move move = moves[rng.below(moves.size())];
            change([&](auto& game) { return game.play(move).reshuffle; });
        }
    }

    template <class Action>
    void change(Action action) {
        const GameOf<Position> before = game_;
        const std::optional<ShuffleOutcome> shuffle = action(game_);
        if (!shuffle) return;
        INFO(game_.save());
        REQUIRE((shuffle == ShuffleOutcome::shuffled || shuffle == ShuffleOutcome::relocated));
        REQUIRE(wins_by_kept_hints(game_));
        if (shuffle == ShuffleOutcome::shuffled) return;
        ++rescues_;
        check_pieces(before);
        if (solution_.empty()) check_shape_of_any_deal();
        else check_shape_of_the_solution();

        GameOf<Position> again = restored();
        REQUIRE((again.undo() && shows_the_same(again, before) && again.redo() && shows_the_same(again, game_)));
        REQUIRE(wins_by_kept_hints(again));
    }

    static bool shows_the_same(const GameOf<Position>& a, const GameOf<Position>& b) {
        return a.position() == b.position() && a.tile_ids() == b.tile_ids() && a.score() == b.score();
    }

    GameOf<Position> restored() const {
        GameOf<Position> again = GameOf<Position>::restore(game_.save(), start_);
        REQUIRE((again == game_ && shows_the_same(again, game_)));
        return again;
    }

    /// But for the pair that the turn itself took or placed, the tiles are those of before, with their ids and objects.
    void check_pieces(const GameOf<Position>& before) const {
        const auto pieces_of = [](const GameOf<Position>& game) {
            std::set<std::vector<int>> pieces;
            for (const Cell cell : game.tile_ids().cells()) {
                if (game.board()[cell] == empty) continue;
                std::vector<int> piece{game.board()[cell], game.tile_ids()[cell], game.board().number(cell)};
                if constexpr (!std::is_same_v<Position, Board>) piece.push_back(*game.position()[cell]);
                piece.push_back(game.board().is_stone(cell) ? 1 : 0);
                REQUIRE(pieces.insert(piece).second);
            }
            return pieces;
        };
        auto fewer = pieces_of(game_);
        auto more = pieces_of(before);
        if (more.size() < fewer.size()) std::swap(more, fewer);
        REQUIRE(std::includes(more.begin(), more.end(), fewer.begin(), fewer.end()));
        REQUIRE(more.size() - fewer.size() <= 2);
    }

    void check_shape_of_the_solution() const {
        Board passed = start_;
        for (auto move = solution_.begin(); passed.tiles_left() > game_.board().tiles_left(); ++move)
            passed.play(*move);
        Mechanics melted = passed.mechanics();
        melted.ice.clear();
        REQUIRE(shape_of(game_.board().grid()) == shape_of(passed.grid()));
        REQUIRE(game_.board().mechanics() == melted);
        REQUIRE(game_.board().rules() == passed.rules());
    }

    void check_shape_of_any_deal() const {
        const Board& board = game_.board();
        const Mechanics now = board.mechanics();
        const Mechanics first = start_.mechanics();
        REQUIRE((now.ice.empty() && now.regions == first.regions && board.rules() == start_.rules()));
        REQUIRE(std::is_permutation(now.gravity_cycle.begin(), now.gravity_cycle.end(), first.gravity_cycle.begin(),
                                    first.gravity_cycle.end()));
        const bool falls = start_.rules().gravity != Gravity::none || !now.regions.empty();
        if (board.tiles_left() == start_.tiles_left()) {
            REQUIRE(shape_of(board.grid()) == shape_of(start_.grid()));
        } else if (falls) {
            Board settled = board;
            settled.settle();
            REQUIRE(settled == board);
        }
        for (const Cell cell : board.grid().cells()) {
            REQUIRE((board[cell] == wall && !board.is_stone(cell)) ==
                    (start_.grid()[cell] == wall && !start_.is_stone(cell)));
            if (!falls && now.gravity_cycle.empty() && start_.grid()[cell] == empty) REQUIRE(board[cell] == empty);
        }
    }

    GameOf<Position> game_;
    Position start_;
    std::vector<Move> solution_;
    int rescues_ = 0;
};

/// A game that deals itself, with the solution of the deal that its seed names.
Player<Board> player_of(const Settings& settings, std::uint64_t seed) {
    Rng rng(seed);
    const Grid<Tile> layout = settings.layout.value_or(Grid<Tile>(settings.rows, settings.cols, 1));
    return {Game(settings, seed), fill(layout, settings.kinds, rng, settings.rules, settings.mechanics).solution};
}

}  // namespace

TEST_CASE("a game with a row of ice under gravity never ends on a frozen tile") {
    const Settings settings{.rules = {.gravity = Gravity::down},
                            .mechanics = {.ice = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 6}}}};
    int rescues = 0;
    for (int seed = 0; seed < support::rounds(200); ++seed) {
        CAPTURE(seed);
        Rng rng(static_cast<std::uint64_t>(seed));
        rescues += player_of(settings, static_cast<std::uint64_t>(seed)).win(0, rng);
    }
    CHECK(rescues >= support::rounds(8));
}

TEST_CASE("a rescue puts no tile into a level's holes, and leaves no stone in mid-air") {
    const Settings holed{.kinds = 4,
                         .layout = drawn({".1111.",  //
                                          "11#111",  //
                                          "1#11#1",  //
                                          ".11#1."}),
                         .rules = {1, false}};
    const Settings stony{.kinds = 5,
                         .layout = drawn({"11#11#",  //
                                          "111111",  //
                                          "1#11#1",  //
                                          "111111"}),
                         .rules = {1, false, Gravity::down},
                         .mechanics = {.stones = {{0, 2}, {0, 5}}}};
    for (const Settings& settings : {holed, stony}) {
        int rescues = 0;
        Rng rng(1);
        for (int round = 0; round < support::rounds(40); ++round) rescues += player_of(settings, rng()).win(0, rng);
        CHECK(rescues > 0);
    }
}

TEST_CASE("random play wins every game, dealt or given, through boosters, turned gravity, undo and saves") {
    int played[4] = {};
    int rescues[4] = {};
    for (int seed = 0; seed < support::rounds(800); ++seed) {
        CAPTURE(seed);
        Rng rng(static_cast<std::uint64_t>(seed));
        Grid<Tile> layout(4, 5 + rng.below(2), 1);
        const int walls = 2 + rng.below(5);
        std::fill_n(layout.begin(), walls, wall);
        std::fill_n(layout.begin() + walls, walls % 2 + 2 * rng.below(2), empty);
        rng.shuffle(layout);
        Settings settings{.kinds = 2 + rng.below(4), .layout = layout, .reshuffle_when_stuck = rng.below(4) != 0};
        settings.rules = {1 + rng.below(2), rng.below(3) == 0, static_cast<Gravity>(rng.below(9))};
        if (rng.below(5) != 0) settings.mechanics = support::random_mechanics(layout, settings.rules, rng);

        // Some of these layouts have no deal. The search for one is cut short, as it would take most of the time.
        const std::uint64_t deal_seed = rng();
        Rng dealing(deal_seed);
        std::optional<Puzzle> puzzle;
        support::error_of([&] {
            puzzle = fill(layout, settings.kinds, dealing, settings.rules, settings.mechanics, [] { return true; });
        });
        if (!puzzle) continue;
        // A given board has its tiles in any order, so it may be lost or stuck from the start.
        const Settings of_given{.reshuffle_when_stuck = settings.reshuffle_when_stuck};
        Grid<Tile> tiles = puzzle->board.grid();
        std::vector<Tile> mixed = sorted_tiles(tiles);
        rng.shuffle(mixed);
        auto next = mixed.begin();
        for (Tile& tile : tiles) tile = tile > empty ? *next++ : tile;
        const Board given(tiles, settings.rules, settings.mechanics);

        using Objects = BoardOf<int>;
        const PuzzleOf<Objects> objects{support::with_objects(puzzle->board), puzzle->solution};
        const int way = seed % 4;
        ++played[way];
        if (way == 0) rescues[way] += Player(Game(settings, deal_seed), puzzle->solution).win(40, rng);
        if (way == 1) rescues[way] += Player(Game(given, of_given, 1), {}).win(40, rng);
        if (way == 2) rescues[way] += Player(GameOf(objects, of_given, 1), puzzle->solution).win(40, rng);
        if (way == 3) rescues[way] += Player(GameOf(support::with_objects(given), of_given, 1), {}).win(40, rng);
    }
    for (int way = 0; way < 4; ++way) {
        CAPTURE(way);
        CHECK(played[way] > support::rounds(50));
        CHECK(rescues[way] > support::rounds(16));
    }
}

TEST_CASE("a rescue melts the ice that nothing can thaw, and undo freezes it again") {
    Game game = game_on({"22.11"}, {.mechanics = {.ice = {{0, 4}}}, .shuffles = 0});
    const Board start = game.board();
    CHECK(game.play({0, 0}, {0, 1}).reshuffle == ShuffleOutcome::relocated);
    CHECK((game.board().mechanics().ice.empty() && game.aids_used() == AidsUsed{} && wins_by_kept_hints(game)));
    CHECK((game.undo() && game.board() == start));
}

TEST_CASE("a rescue brings back the deal's gravity and its stones") {
    Game game = game_on({"1#.",  //
                         "1..",  //
                         "#22"},
                        {.rules = {.max_turns = 0},
                         .mechanics = {.stones = {{0, 1}}},
                         .solution = {{{2, 1}, {2, 2}}, {{0, 0}, {1, 0}}}});
    game.play({2, 1}, {2, 2});
    CHECK(game.set_gravity(Gravity::right).reshuffle == ShuffleOutcome::relocated);
    CHECK(game.board() == Board(drawn({"1#.", "1..", "#.."}), {.max_turns = 0}, {.stones = {{0, 1}}}));
}

TEST_CASE("a shuffle fails, and changes nothing, where there is nothing to fall back on") {
    const auto check_fails = [](auto game) {
        game.select({0, 0});
        const auto before = game;
        CHECK(game.shuffle() == ShuffleOutcome::failed);
        CHECK((game == before && game.board() == before.board() && game.tile_ids() == before.tile_ids()));
    };
    SUBCASE("the layout has no deal, though its holes would link") {
        check_fails(game_on({"1#.", "##.", "..1"}, {.rules = {.outside = false}}));
    }
    SUBCASE("there are more tiles than at the start") {
        Game game = game_on({"11#.#."}, {.rules = {.outside = false}});
        game.place(2, {0, 3}, {0, 5});
        check_fails(game);
        CHECK(game.play({0, 0}, {0, 1}).reshuffle == ShuffleOutcome::relocated);
        CHECK(game.board().grid() == drawn({"22#.#."}));
    }
    SUBCASE("the rule is one's own") {
        GameOf game(own::House{Board(drawn({"22.11"}), {}, {.ice = {{0, 4}}})}, {}, 1);
        CHECK(game.play({0, 0}, {0, 1}).reshuffle == ShuffleOutcome::failed);
        check_fails(game);
    }
}
