// Plays a timed level of Onet as a front end would, with clicks and elapsed time: first by hints, then by the solver.
#include <gridpuzzle/onet.hpp>

#include "options.hpp"

#include <iostream>
#include <optional>
#include <string>

namespace onet = gridpuzzle::onet;

namespace {

const example::Usage usage = {
    "onet_timed_level",
    "Plays a timed level of Onet by hints and the solver, on a simulated clock.\n"
    "\n"
    "  --level NAME     easy, medium or hard (easy)\n"
    "  --gravity NAME   where tiles fall, such as down or inward_vertical (none)\n"
    "  --think MS       the milliseconds that each move takes (800)\n"
    "  --seed N         names the deal (a fresh one)\n",
    {"--level", "--gravity", "--think", "--seed"},
    {},
};

struct Choice {
    onet::Move move;
    const char* source;
};

std::optional<Choice> choose(onet::Game& game) {
    if (const onet::Hint hint = game.hint(); hint.move) return Choice{*hint.move, "hint"};
    const onet::Solution solution = onet::solve(game.board());
    if (solution.moves.empty()) return std::nullopt;
    return Choice{solution.moves.front(), "solver"};
}

void take_turn(onet::Game& game) {
    const std::optional<Choice> choice = choose(game);
    if (!choice) {
        std::cout << "no way to clear this board: " << to_string(game.shuffle()) << '\n';
        return;
    }
    game.select(choice->move.a);
    const onet::Selection event = game.select(choice->move.b);
    std::cout << game.elapsed() << " s, " << choice->source << ": " << example::one_based(choice->move.a) << " and "
              << example::one_based(choice->move.b) << ", " << event.points << " points";
    if (event.combo > 1) std::cout << ", combo " << event.combo;
    if (!event.fell.empty()) std::cout << ", " << event.fell.size() << " fell";
    std::cout << '\n';
}

void play(const example::Options& options) {
    onet::Settings settings = onet::settings_for(onet::level_named(options.text("--level").value_or("easy")));
    settings.rules.gravity = onet::gravity_named(options.text("--gravity").value_or("none"));
    const double seconds_per_move = options.number("--think", 800U) / 1000.0;

    onet::Game game(settings, options.seed());
    std::cout << "Level " << settings.name << ": " << game.board().tiles_left() << " tiles in " << *game.time_left()
              << " s\n";
    while (game.advance(seconds_per_move) == onet::Status::playing) take_turn(game);

    if (game.status() == onet::Status::won)
        std::cout << "Won with " << *game.time_left() << " s left, for a bonus of " << game.bonus() << '.';
    else std::cout << "Time is up, with " << game.board().tiles_left() << " tiles left.";
    std::cout << " Score: " << game.score() << '\n';
}

}  // namespace

int main(int argc, char** argv) { return example::run(argc, argv, usage, play); }
