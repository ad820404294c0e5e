// What earlier versions stored opens as it did in version 0.2.0. Mend the code, never a file.
#include "stored.hpp"

#include <string>
#include <vector>

#include "support.hpp"

namespace released_stored {

namespace onet = gridpuzzle::onet;

std::string released(const std::string& name) { return support::read_data("released/cpp-0.2.0/" + name); }

template <class Game, class... Start>
void check_save(const std::string& name, const Start&... start) {
    CAPTURE(name);
    const std::string text = released(name + ".txt");
    const Game game = Game::restore(text, start...);
    CHECK(stored::story_of(game) == released(name + ".opened"));
    CHECK(game.save() == text);
}

TEST_CASE("a save of 0.2.0 opens with its mechanics, tile ids and history, and is written the same") {
    for (const char* name : {"stones", "cycle", "regions", "relocated"}) check_save<onet::Game>(name);
}

TEST_CASE("a save of 0.2.0 opens with each of a board's own objects in its place") {
    check_save<onet::GameOf<stored::Cards>>("cards", stored::dealt_cards().board);
}

TEST_CASE("a save of 0.2.0 opens under a rule of one's own, with its removal and its placed pair") {
    check_save<onet::GameOf<own::Boosted>>("own-rule", stored::boosted_start());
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
