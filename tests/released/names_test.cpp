// Every header path and name of version 0.1.0, used as a program written for it would. This file is only ever added to.

// Programs declare classes ahead, so these stay classes.
namespace gridpuzzle::onet {
class Board;
class Game;
struct Settings;
struct Puzzle;
struct Solution;
}  // namespace gridpuzzle::onet

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/coins.hpp>
#include <gridpuzzle/coins/explain.hpp>
#include <gridpuzzle/coins/puzzle.hpp>
#include <gridpuzzle/coins/strategy.hpp>
#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/gridpuzzle.hpp>
#include <gridpuzzle/memory.hpp>
#include <gridpuzzle/memory/analysis.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/memory/players.hpp>
#include <gridpuzzle/memory/text.hpp>
#include <gridpuzzle/memory/view.hpp>
#include <gridpuzzle/onet.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/onet/game.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/limits.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/rate.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/onet/solve.hpp>
#include <gridpuzzle/onet/svg.hpp>
#include <gridpuzzle/onet/text.hpp>
#include <gridpuzzle/random.hpp>
#include <gridpuzzle/text.hpp>
#include <gridpuzzle/version.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "support.hpp"

namespace released_names {

namespace gp = gridpuzzle;
namespace coins = gp::coins;
namespace memory = gp::memory;
namespace onet = gp::onet;

/// Whether the enumerators have the values 0, 1, 2 and so on.
template <class Enum>
constexpr bool numbered(std::initializer_list<Enum> values) {
    int next = 0;
    for (const Enum value : values)
        if (static_cast<int>(value) != next++) return false;
    return true;
}

template <class Enum>
std::string named(std::initializer_list<Enum> values) {
    std::string names = numbered(values) ? "" : "renumbered: ";
    for (const Enum value : values) names.append(to_string(value)).append(" ");
    return names;
}

TEST_CASE("released: cells, grids, seeds, deals and errors") {
    static_assert(std::is_base_of_v<std::runtime_error, gp::Error> && std::is_base_of_v<gp::Error, gp::IllegalMove> &&
                  std::is_base_of_v<gp::Error, gp::ParseError>);
    static_assert(gp::version >= "0.1.0" && gp::max_grid_cells >= 1 << 26 && gp::max_text_bytes > 0);
    const auto [row, col] = gp::Cell{.row = 1, .col = 2};
    CHECK(gp::to_string(gp::Cell{row, col}) == "(1, 2)");
    CHECK(gp::Cell{0, 9} < gp::Cell{1, 0});

    constexpr gp::Grid<int, 1, 2> fixed{{1, 2}};
    gp::Grid<int> grid = fixed;
    static_assert(std::is_same_v<gp::Grid<int>::value_type, int> && std::is_same_v<gp::Grid<int>::iterator, int*> &&
                  std::is_same_v<gp::Grid<int>::const_iterator, const int*>);
    grid[{0, 0}] = grid.at({0, 1});
    CHECK(grid == gp::Grid<int>(1, 2, 2));
    CHECK(gp::Grid<int>(std::vector<std::vector<int>>{{0, 0}}) == gp::Grid<int>(grid.rows(), grid.cols()));
    CHECK((grid.contains(*grid.cells().begin()) && grid.size() == 2 && grid.end() - grid.begin() == 2));
    CHECK(gp::Grid<bool>().size() == 0);

    gp::Rng rng(1);
    static_assert(gp::Rng::min() == 0 && gp::Rng::max() == ~gp::Rng::result_type{0});
    CHECK(rng() == 0x910a2dec89025cc1);
    rng.discard(3);
    rng.shuffle(grid);
    CHECK((rng.below(1) == 0 && gp::Rng(rng.state()) == rng));
    CHECK(gp::random_grid(2, 2, "AB", rng).size() == gp::random_grid(2, 2, {1, 2}, rng).size());
    CHECK(gp::paired_grid(2, 2, std::string("AB"), rng).size() == gp::paired_grid(2, 2, {1, 2}, rng).size());

    const gp::Marks marks{.empty = {"o"}, .wall = {"x"}};
    const auto [cells, labels] = gp::read_grid("a o\nx a", marks);
    CHECK(cells == gp::Grid<std::int16_t>{{1, 0}, {-1, 1}});
    const gp::LabeledGrid read = gp::read_grid("a a");
    CHECK((read.labels == labels && read.cells.cols() == 2));
}

TEST_CASE("released: Onet's rules, boards, paths and pictures") {
    static_assert(std::is_same_v<onet::Tile, std::int16_t> && std::is_same_v<onet::Path, std::vector<gp::Cell>>);
    static_assert(onet::empty == 0 && onet::wall == -1 && onet::max_side >= 62 && onet::max_path_side >= 4096);
    using onet::Gravity;
    CHECK(named({Gravity::none, Gravity::down, Gravity::up, Gravity::left, Gravity::right, Gravity::inward_vertical,
                 Gravity::outward_vertical, Gravity::inward_horizontal, Gravity::outward_horizontal}) ==
          "none down up left right inward_vertical outward_vertical inward_horizontal outward_horizontal ");
    const onet::Rules rules{.max_turns = 2, .outside = true, .gravity = onet::gravity_named("down")};
    const auto [max_turns, outside, gravity] = rules;

    onet::Board board({{2, 2}, {1, 1}}, {max_turns, outside, gravity});
    CHECK(board == onet::Board::parse("2 2\n1 1", rules));
    CHECK(onet::Board(board.grid()) == onet::Board::parse(onet::to_string(board)));
    CHECK((board.rules() == rules && board.rows() == 2 && board.cols() == 2 && board.tiles_left() == 4));
    const auto [a, b] = onet::Move{.a = {1, 0}, .b = {1, 1}};
    CHECK((board[a] == board.at(b) && board.connects(a, b) && !board.stuck() && !board.cleared()));
    const std::optional<onet::Path> path = board.path(a, b);
    const auto is_free = [](onet::Tile tile) { return tile == onet::empty; };
    CHECK(onet::find_path(board.grid(), a, b, is_free) == path);
    CHECK(onet::find_path(board, a, b, is_free, rules) == path);
    CHECK(onet::find_path(board, a, b, is_free, {.max_turns = 0}) == path);
    CHECK(onet::draw(board) != onet::draw(board, *path));
    CHECK(onet::to_svg(board) != onet::to_svg(board, {.path = path, .title = "T", .labels = {"a"}, .cell_size = 9}));
    CHECK(onet::to_svg(board, onet::SvgOptions{}) == onet::to_svg(board, {}));
    std::ostringstream out;
    out << board;
    CHECK(out.str() == "2 2\n1 1\n");

    std::vector<onet::Move> moves;
    board.moves(moves);
    CHECK(moves == board.moves());
    CHECK(onet::Move{a, a} < onet::Move{a, b});
    std::vector<onet::Shift> shifts;
    board.play({a, b}, shifts);
    const auto [from, to] = shifts.at(0);
    CHECK(onet::Shift{.from = from, .to = to} == onet::Shift{{0, 0}, {1, 0}});
    board.play({a, b});
    CHECK(board.cleared());
}

TEST_CASE("released: Onet's deals, solver and ratings") {
    gp::Rng rng(1);
    const auto never = [] { return false; };
    const auto [board, solution] = onet::generate(4, 4, 4, rng);
    CHECK(onet::Puzzle{.board = board, .solution = solution} != onet::generate(4, 4, 4, rng, {.outside = false}));
    CHECK(onet::fill(board.grid(), 2, rng).solution.size() == onet::fill(board.grid(), 2, rng, {}).solution.size());
    CHECK(onet::fill({{1, 1}}, 1, rng, {1, false}).board.tiles_left() == 2);
    CHECK(onet::fill(gp::Grid<onet::Tile, 1, 2>{{1, 1}}, 1, rng, {.outside = false}).board.tiles_left() == 2);

    using onet::Verdict;
    CHECK(named({Verdict::solvable, Verdict::unsolvable, Verdict::unknown}) == "solvable unsolvable unknown ");
    const onet::Limits limits{.max_nodes = 1000, .stop = never, .max_table_bytes = 1024};
    const auto [verdict, moves, nodes, odd_kinds] = onet::solve(board, limits);
    CHECK(onet::solve(board) ==
          onet::Solution{.verdict = verdict, .moves = moves, .nodes = nodes, .odd_kinds = odd_kinds});

    const auto [clear_share, mean_moves, playouts] = onet::rate(board, rng, 3, never);
    CHECK(onet::rate(board, rng) !=
          onet::Rating{.clear_share = clear_share, .mean_moves = mean_moves, .playouts = playouts});
    const auto [lowest, highest, band_playouts, max_deals] =
        onet::Band{.lowest = 0, .highest = 1, .playouts = 2, .max_deals = 5};
    const onet::Band band{lowest, highest, band_playouts, max_deals};
    const auto [dealt, its_solution, rating] = onet::generate(4, 4, 4, band, rng, {}, never);
    CHECK(onet::RatedPuzzle{.board = dealt, .solution = its_solution, .rating = rating} !=
          onet::fill(board.grid(), 2, band, rng, {}, never));
    CHECK(onet::fill(board.grid(), 2, {0, 1, 2}, rng).rating.playouts ==
          onet::generate(2, 2, 1, band, rng).rating.playouts);
}

TEST_CASE("released: Onet's game") {
    using onet::HintOutcome, onet::Level, onet::SelectOutcome, onet::ShuffleOutcome, onet::Status;
    static_assert(onet::default_hint_nodes > 0 && onet::max_undo_steps >= 2000 && onet::max_save_bytes >= 48 << 20);
    CHECK(named({Level::easy, Level::medium, Level::hard}) == "easy medium hard ");
    CHECK(named({Status::playing, Status::paused, Status::won, Status::lost}) == "playing paused won lost ");
    CHECK(named({SelectOutcome::no_tile, SelectOutcome::not_playing, SelectOutcome::selected, SelectOutcome::deselected,
                 SelectOutcome::different_kinds, SelectOutcome::no_path, SelectOutcome::cleared}) ==
          "no_tile not_playing selected deselected different_kinds no_path cleared ");
    CHECK(named({HintOutcome::safe, HintOutcome::unproven, HintOutcome::position_lost, HintOutcome::none_left,
                 HintOutcome::not_playing}) == "safe unproven position_lost none_left not_playing ");
    CHECK(named({ShuffleOutcome::shuffled, ShuffleOutcome::relocated, ShuffleOutcome::failed,
                 ShuffleOutcome::not_allowed, ShuffleOutcome::not_playing}) ==
          "shuffled relocated failed not_allowed not_playing ");

    const onet::Settings settings{.name = "easy",
                                  .rows = 6,
                                  .cols = 8,
                                  .kinds = 6,
                                  .layout = {},
                                  .board = {},
                                  .rules = {},
                                  .time_limit = 90,
                                  .hints = 3,
                                  .allow_shuffle = true,
                                  .reshuffle_when_stuck = true};
    CHECK(settings == onet::Settings{"easy", 6, 8, 6, {}, {}, {}, 90, 3, true, true});
    CHECK(settings == onet::settings_for(onet::levels.front()));
    onet::Game game(settings, 7);
    CHECK(game == onet::Game(onet::level_named("easy"), 7));
    CHECK(game.settings() == settings);
    const onet::Board& board = game.board();
    CHECK(onet::Game(board, game.seed()).board() == onet::Game({.board = board.grid()}, 1).board());

    const auto [hint_outcome, hinted] = (game.*(&onet::Game::hint))(1000);
    CHECK(game.standing_hint() == onet::Hint{.outcome = hint_outcome, .move = hinted});
    CHECK((game.hint().move == hinted && game.hints_left() == 2));
    game.select(hinted->a);
    CHECK(game.selected() == hinted->a);
    const auto [outcome, move, path, kind, points, combo, bonus, fell, reshuffle] = game.select(hinted->b);
    CHECK(onet::Selection{.outcome = outcome,
                          .move = move,
                          .path = path,
                          .kind = kind,
                          .points = points,
                          .combo = combo,
                          .bonus = bonus,
                          .fell = fell,
                          .reshuffle = reshuffle} ==
          onet::Selection{SelectOutcome::cleared, hinted, path, kind, 10, 1});
    CHECK(board.tiles_left() == 46);
    CHECK((game.score() == 10 && game.combo() == 1 && game.bonus() == 0));
    CHECK((game.advance(1) == game.status() && game.elapsed() == 1 && game.time_left() == 89));
    CHECK((game.pause() && game.resume() && game.can_undo() && game.undo() && game.can_redo() && game.redo()));
    CHECK((game.can_shuffle() && game.shuffle() == ShuffleOutcome::shuffled));
    CHECK(onet::Game::restore(game.save()) == game);
    bool (onet::Game::*const undo)() = &onet::Game::undo;
    CHECK((game.*undo)());
    game.restart();
    CHECK(game == onet::Game{settings, 7});
}

TEST_CASE("released: the memory game") {
    using memory::Deal, memory::Highlight, memory::Outcome, memory::Status, memory::Typed;
    static_assert(numbered({Status::playing, Status::won, Status::lost}) && numbered({Deal::paired, Deal::random}) &&
                  numbered({Highlight::brackets, Highlight::red}));
    static_assert(numbered({Outcome::turned, Outcome::match, Outcome::mismatch, Outcome::off_board,
                            Outcome::already_removed, Outcome::already_face_up, Outcome::game_over}));
    static_assert(numbered({Typed::cell, Typed::quit, Typed::not_a_number, Typed::too_few_numbers,
                            Typed::too_many_numbers, Typed::huge_number}));
    static_assert(memory::max_pieces >= 1 << 20 && memory::default_letters<>[0] == memory::default_letters<int>[0]);
    static_assert(memory::expected_moves(1) == 1);

    gp::Rng rng(1);
    const memory::Settings settings{.rows = 2, .cols = 2, .trials = 5, .deal = Deal::paired};
    CHECK(settings == memory::Settings{2, 2, 5, Deal::paired});
    CHECK(memory::Game(rng) != memory::Game(settings, rng));
    CHECK(memory::Game(settings, std::vector{1, 2}, rng) != memory::Game<int>(settings, {3, 4}, rng));
    CHECK(memory::Game(gp::Grid<char, 1, 2>{{'A', 'A'}}).trials_left({0, 0}) == 5);
    memory::Game game(gp::Grid<char>{{'A', 'B'}, {'B', 'A'}}, 3);
    const memory::View<>& view = game.view();
    memory::Player player(view, memory::perfect_memory);
    CHECK(view.contains(memory::Player<>(view).choose(view, rng)));

    const memory::Flip<> flip = game.flip({0, 0});
    player.observe(flip);
    const auto [outcome, cell, first, second] = flip;
    CHECK(flip == memory::Flip<>{.outcome = outcome, .cell = cell, .first = first, .second = second});
    const auto [place, letter] = *first;
    CHECK(view.face_up() == memory::Piece<>{.cell = place, .letter = letter});
    CHECK((view.rows() == view.cols() && view.cells().size() == 4 && view.pieces_left() == 4 && view.moves() == 0));
    CHECK((!view.removed(cell) && view.trials_left(cell) == 3 && game.letters()[cell] == 'A'));
    CHECK((view.status() == game.status() && view == game.view()));
    CHECK(memory::draw(view) == memory::draw(view, flip));
    CHECK(memory::draw(view, Highlight::red) == memory::draw(view, flip, Highlight::red));
    CHECK(memory::describe(view, flip) == "(1, 1) is A.");

    const auto [kind, typed_cell, word] = memory::parse_move("2 1");
    CHECK(memory::describe(memory::TypedMove{.kind = kind, .cell = typed_cell, .word = word}) == "Turn (2, 1).");
    CHECK(memory::parse_letters("AB") == std::u32string(U"AB"));
    const auto [text, prompt] = memory::greet(view, Highlight::brackets);
    CHECK(memory::greet(view) == memory::Reply{.text = text, .prompt = prompt});
    CHECK(memory::respond(game, "q") == memory::respond(game, "quit", Highlight::red));

    const auto [games, wins, win_rate, mean_moves] = memory::simulate(2, rng, 4, settings, "AB", [] { return false; });
    CHECK(memory::simulate(1, rng) !=
          memory::Simulation{.games = games, .wins = wins, .win_rate = win_rate, .mean_moves = mean_moves});
}

TEST_CASE("released: the coins") {
    static_assert(coins::max_coins >= 1 << 24 && numbered({coins::Axis::columns, coins::Axis::rows}));
    static_assert(coins::find_key(std::uint64_t{2}) == 1 && coins::flip_for(std::uint64_t{2}, 3) == 2);
    static_assert(coins::find_key({0, 1, 1, 0}) == 3 && coins::flip_for({0, 1, 1, 0}, 1) == 2);
    gp::Rng rng(1);
    const auto [board, key, flip, flipped] = coins::make_puzzle(coins::read_coins("HT\nTH"), 1);
    CHECK(coins::Puzzle{.coins = board, .key = key, .flip = flip, .flipped = flipped} != coins::random_puzzle(rng));
    CHECK(coins::random_puzzle(2, 4, rng).coins.cols() == 4);
    CHECK((coins::find_key(flipped) == key && coins::flip_for(board, key) == flip));
    CHECK(coins::square_of(board, coins::cell_of(board, 2)) == 2);

    const std::vector<coins::Step> steps = coins::explain(board, key);
    const auto [bit, region, heads, parity, key_bit, flip_bit] = steps.at(0);
    CHECK(
        steps[0] ==
        coins::Step{
            .bit = bit, .region = region, .heads = heads, .parity = parity, .key_bit = key_bit, .flip_bit = flip_bit});
    const auto [axis, stripe, lines] = region;
    CHECK(region == coins::Region{.axis = axis, .stripe = stripe, .lines = lines});
    CHECK((region.contains({0, 1}) && coins::to_string(region) == "column 2"));
}

}  // namespace released_names
