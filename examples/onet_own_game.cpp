// A level of a real game: its own tiles, seasons that match each other, ice, a rocket, bought time, a shuffle that is
// reported tile by tile, and a save in the middle.
#include <gridpuzzle/onet.hpp>

#include <initializer_list>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;

namespace {

enum class Family { bamboo = 1, circle, dragon, season };

struct Card {
    std::string name;
    Family family;
};

using Board = onet::BoardOf<Card>;
using Game = onet::GameOf<Board>;

/// The seed names the level, so a later run can deal it again in order to restore a save.
onet::PuzzleOf<Board> deal_level(gridpuzzle::Rng rng) {
    const std::vector<Card> seasons{
        {"spring", Family::season}, {"summer", Family::season}, {"autumn", Family::season}, {"winter", Family::season}};
    const std::vector<std::vector<Card>> rows{
        seasons, {4, {"bamboo", Family::bamboo}}, {4, {"circle", Family::circle}}, {4, {"dragon", Family::dragon}}};
    const Board sorted(rows, &Card::family, {.gravity = onet::Gravity::down}, {.ice = {{1, 1}, {2, 2}}});
    return onet::deal(sorted, rng);
}

void play_hint(Game& game) {
    const auto [a, b] = *game.hint().move;
    std::cout << game.position()[a]->name << " and " << game.position()[b]->name;
    std::cout << " score " << game.play(a, b).points << '\n';
}

/// Takes an equal pair that no link joins.
void fire_rocket(Game& game) {
    for (const Cell a : game.tile_ids().cells()) {
        for (const Cell b : game.tile_ids().cells()) {
            if (game.board().connects(a, b) || game.remove(a, b).outcome != onet::SelectOutcome::cleared) continue;
            std::cout << "A rocket takes " << to_string(a) << " and " << to_string(b) << '\n';
            return;
        }
    }
}

/// What a front end would animate.
void shuffle_and_report(Game& game) {
    std::map<int, Cell> was_at;
    for (const Cell cell : game.tile_ids().cells()) was_at[game.tile_ids()[cell]] = cell;
    std::cout << "The tiles are " << to_string(game.shuffle()) << ":\n";
    for (const Cell cell : game.tile_ids().cells()) {
        const int id = game.tile_ids()[cell];
        if (id < 0 || was_at[id] == cell) continue;
        std::cout << "  tile " << id << ", " << game.position()[cell]->name << ", flies from " << to_string(was_at[id])
                  << " to " << to_string(cell) << '\n';
    }
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    const gridpuzzle::Rng level(7);
    Game game(deal_level(level), {.time_limit = 30, .hints = 1, .shuffles = 1, .scoring = {.points = 25}}, 7);
    std::cout << onet::draw(game.board());
    play_hint(game);
    fire_rocket(game);

    std::cout << "After 40 s the game is " << to_string(game.advance(40));
    std::cout << ", and with 15 s more it is " << to_string(game.add_time(15)) << '\n';
    shuffle_and_report(game);

    game.set_note("world 1, level 7");
    const std::string saved = game.save();
    Game resumed = Game::restore(saved, deal_level(level).board);
    std::cout << "Restored " << resumed.note() << '\n' << onet::draw(resumed.board());

    resumed.add_hints(6);
    while (resumed.status() == onet::Status::playing) play_hint(resumed);
    std::cout << "The game is " << to_string(resumed.status()) << " with " << resumed.score() << " points, "
              << resumed.aids_used().hints << " hints and " << resumed.aids_used().shuffles << " shuffle.\n";
}
