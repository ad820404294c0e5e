// What earlier versions stored opens as it did in version 0.2.0. Mend the code, never a file.
#include "stored.hpp"

#include <string>
#include <vector>

#include "support.hpp"

namespace released_stored {

namespace onet = gridpuzzle::onet;

std::string released(const std::string& name) { return support::read_data("released/cpp-0.2.0/" + name); }

/// Returns the save as it is written now.
template <class Game, class... Start>
std::string check_save(const std::string& name, const Start&... start) {
    CAPTURE(name);
    const Game game = Game::restore(released(name + ".txt"), start...);
    CHECK(stored::story_of(game) == released(name + ".opened"));
    const Game again = Game::restore(game.save(), start...);
    CHECK(again == game);
    CHECK(stored::story_of(again) == released(name + ".opened"));
    return game.save();
}

std::string upgraded(const std::string& name) { return stored::as_version_3(released(name + ".txt")); }

TEST_CASE("a save of 0.2.0 opens with its mechanics, tile ids and history, and is written with only the new lines") {
    for (const char* name :
         {"stones", "cycle", "regions", "relocated", "relocated-falling", "relocated-stones", "frozen"})
        CHECK(check_save<onet::Game>(name) == upgraded(name));
}

TEST_CASE("a save of 0.2.0 opens with each of a board's own objects in its place") {
    using Game = onet::GameOf<stored::Cards>;
    CHECK(check_save<Game>("cards", stored::dealt_cards().board) == upgraded("cards"));
    CHECK(check_save<Game>("relocated-cards", stored::walled_cards()) == upgraded("relocated-cards"));
}

TEST_CASE("a game that 0.2.0 left stuck on a frozen tile is rescued by a shuffle") {
    onet::Game game = onet::Game::restore(released("frozen.txt"));
    const onet::Board stuck = game.board();
    REQUIRE((stuck.stuck() && stuck.frozen({4, 3})));
    CHECK(game.shuffle() == onet::ShuffleOutcome::relocated);
    CHECK((game.undo() && game.board() == stuck && game.redo()));
    game.play(game.hint(0).move.value());
    CHECK(game.status() == onet::Status::won);
}

TEST_CASE("the removals and placed pairs that 0.2.0 saved for a rule are replayed through its with_grid") {
    // Nothing fell after them then, though this rule's own boosters would let it.
    const own::House with_boosters{stored::own_start().board()};
    for (const char* name : {"own-rule", "own-rule-reshuffled"}) {
        check_save<onet::GameOf<own::Shuffled>>(name, stored::own_start());
        check_save<onet::GameOf<own::House>>(name, with_boosters);
    }
    const own::Straight without_with_grid = stored::own_start();
    CHECK(onet::GameOf<own::Straight>::try_restore(released("own-rule.txt"), without_with_grid).error() ==
          "line 23 of the saved game: this turn is not possible");
}

TEST_CASE("a save of 0.2.0 opens for a rule with actions of its own") {
    using Game = onet::GameOf<own::Conveyor>;
    std::string marked = released("own-action.txt");
    marked.replace(marked.find("start board"), 11, "start rule");
    CHECK(check_save<Game>("own-action", stored::conveyor_start(own::Way::by_rebuilding)) ==
          stored::as_version_3(marked));
    // With a Board that keeps its numbers, the ids that were guessed then are now the true ones: two rows have rolled.
    const Game exact = Game::restore(released("own-action.txt"), stored::conveyor_start(own::Way::by_edits));
    CHECK(exact.tile_ids() == gridpuzzle::Grid<int>{{3, 0, 2, 1}, {6, 5, 7, 4}, {8, 9, 10, 11}});
}

TEST_CASE("a save of 0.2.0 opens for a class that only adds to a Board") {
    struct Subclass : onet::Board {
        using Board::Board;
    };
    const Subclass start({{1, 2, 2, 1}, {3, 3, 4, 4}});
    const auto game = onet::GameOf<Subclass>::restore(released("subclass.txt"), start);
    CHECK(game.board() == onet::Board({{1, 0, 0, 1}, {3, 3, 0, 0}}));
    CHECK(game.score() == 30);
}

TEST_CASE("the saves of each format version give their tiles the ids that they had in 0.2.0") {
    for (const std::string name : {"version-1", "version-1-easy", "version-1-falling", "version-2"}) {
        CAPTURE(name);
        const onet::Game game = onet::Game::restore(support::read_data("saves/" + name + ".txt"));
        CHECK(stored::story_of(game) == released(name + ".opened"));
        CHECK(stored::story_of(onet::Game::restore(game.save())) == released(name + ".opened"));
    }
}

TEST_CASE("a pack of 0.2.0 opens, is written the same, and is rated as it was") {
    const onet::Pack pack = onet::read_pack(released("pack.json"));
    CHECK(onet::write_pack(pack) == released("pack.json"));
    std::vector<double> efforts;
    for (const onet::LevelReport& report : onet::check_pack(pack)) {
        CHECK(report.faults.empty());
        efforts.push_back(report.rating.effort);
    }
    CHECK(efforts == std::vector{27.94, 49.92, 147.73});
}

}  // namespace released_stored
