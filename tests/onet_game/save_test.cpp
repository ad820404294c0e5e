// Saving and restoring.
#include <gridpuzzle/detail/save_lines.hpp>

#include "games.hpp"
#include "released/stored.hpp"

using namespace games;

namespace {

/// A save with something on every line, and no line break at its end.
std::string sample() {
    const std::string text = support::read_data("saves/version-1.txt");
    return text.substr(0, text.size() - 1);
}

std::string refusal(const std::string& text) {
    return support::error_of<ParseError>([&] { Game::restore(text); });
}

/// A save with one change, and a checksum that fits.
std::string forged(const std::string& from, const std::string& to, std::string text = sample()) {
    REQUIRE(text.find(from) != std::string::npos);
    text.replace(text.find(from), from.size(), to);
    return gridpuzzle::detail::sealed(text.substr(0, text.rfind("checksum")));
}

struct Forgery {
    const char* from;
    const char* to;
    int line;
    const char* cause;

    std::string message() const { return "line " + std::to_string(line) + " of the saved game: " + cause; }
};

}  // namespace

TEST_CASE("a save of format version 1 opens, with all that it held") {
    Game game = Game::restore(support::read_data("saves/version-1.txt"));
    const Grid<Tile> start{{1, 2, 3, 0}, {2, -1, 4, 300}, {1, 3, 4, 300}, {5, 5, 0, 0}};
    CHECK(game.settings() == Settings{.name = "Caf\xc3\xa9 \"1\"",
                                      .rows = 4,
                                      .cols = 4,
                                      .kinds = 6,
                                      .board = start,
                                      .rules = {3, false, Gravity::down},
                                      .time_limit = 45.5,
                                      .hints = 2});
    CHECK(game.seed() == UINT64_MAX);
    CHECK(game.status() == Status::paused);
    CHECK(game.time_left() == 42.25);
    CHECK(game.score() == 30);
    CHECK(game.hints_left() == 1);
    CHECK(game.selected() == Cell{1, 0});
    CHECK(game.standing_hint() == Hint{HintOutcome::safe, Move{{2, 2}, {3, 2}}});
    CHECK(game.board().grid() == drawn({".2..", "1#3.", "2.4.", "134."}));
    CHECK((game.resume() && game.redo()));
    CHECK(game.board().grid() == drawn({".4..", "1#2.", "3.4.", "312."}));
    CHECK((game.undo() && game.undo() && game.undo()));
    CHECK(game.board().grid() == start);

    CHECK(Game::restore(game.save()) == game);

    const Game level = Game::restore(support::read_data("saves/version-1-easy.txt"));
    CHECK(level.settings() == settings_for(Level::easy));
    CHECK(level.combo() == 2);
    CHECK(level.time_left() == 89);
}

TEST_CASE("a save of format version 2 opens, with all that it held") {
    const std::string text = support::read_data("saves/version-2.txt");
    Game game = Game::restore(text);
    CHECK(game.save() == stored::as_version_3(text));
    CHECK(game.settings().mechanics == Mechanics{{{0, 1}}, {{0, 2}}, {}, {Gravity::down, Gravity::left}, false});
    CHECK((game.settings().scoring == Scoring{5, 1.5, 4, 2} && game.settings().shuffles == 2));
    CHECK((game.note() == "world 2 \"b\"" && game.time_left() == 65 && game.score() == 5));
    CHECK((game.hints_left() == 3 && game.shuffles_left() == 2 && game.aids_used() == AidsUsed{2, 1, 1}));
    CHECK(game.board().grid() == drawn({"399.", "22#3", "4114"}));
    CHECK(game.tile_ids() == Grid<int>{{3, 12, 13, -1}, {4, 1, -1, 6}, {8, 0, 5, 7}});
    CHECK((game.position().frozen({1, 1}) && game.position().is_stone({1, 2})));
    CHECK((game.selected() == Cell{2, 0} && game.standing_hint() == Hint{HintOutcome::safe, Move{{2, 0}, {2, 3}}}));
    CHECK((game.resume() && game.redo() && game.score() == 15));
}

TEST_CASE("a forged save of version 2 gets no impossible turn, mechanics or solution through") {
    const char* const forgeries[][3] = {
        {"ice 0 1", "ice 2 2", "line 14 of the saved game: the ice at (2, 2) is on no tile: only a tile can be frozen"},
        {"solution", "solution 2010203", "line 18 of the saved game: these moves do not clear the board"},
        {"move 2010203", "move 10100", "line 21 of the saved game: this turn is not possible"},
        {"shuffle 3 . . . 2 2", "shuffle 3 2 . . 2 .", "line 23 of the saved game: no shuffle leads to these tiles"},
        {"shuffle 3", "jump 3", "line 23 of the saved game: no shuffle leads to these tiles"},
        {"place 10002", "place 2", "line 25 of the saved game: this turn is not possible"},
        {"remove 10002", "remove 1000101", "line 27 of the saved game: this turn is not possible"},
        {"remove 10002", "remove 4294967295", "line 27 of the saved game: this turn is not possible"},
        {"selected 2 0", "selected 1 1", "line 37 of the saved game: that cell cannot be selected"},
    };
    for (const auto& [from, to, message] : forgeries)
        CHECK(Game::try_restore(forged(from, to, support::read_data("saves/version-2.txt"))).error() == message);
    CHECK_ERROR(game_on({"11"}).set_note("a\nb"),
                "the note 'a\\x0ab' must be UTF-8 without control characters, of at most 65536 bytes");
}

TEST_CASE("a save of format version 3 opens, with all that it held") {
    const std::string text = support::read_data("saves/version-3.txt");
    const Game given_up = Game::restore(text);
    CHECK(given_up.save() + '\n' == text);
    CHECK((given_up.status() == Status::lost && given_up.score() == 26));
    CHECK((given_up.time_left() == 53 && given_up.elapsed() == 2));

    Game game = Game::restore(forged("given_up yes", "given_up no", text));
    const Board rescued(drawn({".#.33", "..##.", "#11.."}), {.max_turns = 0}, {.stones = {{0, 1}}});
    CHECK(game.board() == rescued);
    CHECK(game.tile_ids() == Grid<int>{{-1, -1, -1, 3, 4}, {-1, -1, -1, -1, -1}, {-1, 0, 5, -1, -1}});
    CHECK((wins_by_kept_hints(game) && game.redo() && game.score() == 56));
    CHECK((game.undo() && game.undo()));
    CHECK(game.board() ==
          Board(drawn({".1#33", ".1##.", "#...."}), {0, true, Gravity::right}, {.ice = {{0, 4}}, .stones = {{0, 2}}}));
}

TEST_CASE("a save of format version 3 holds a rule's moves as pairs, and the boosters that version 2 gave it") {
    const std::string text = support::read_data("saves/version-3-own-rule.txt");
    const auto game = GameOf<own::Shuffled>::restore(text, stored::own_start());
    CHECK(game.save() + '\n' == text);
    CHECK(stored::story_of(game) == support::read_data("released/cpp-0.2.0/own-rule.opened"));
    CHECK(Game::try_restore(text).error() ==
          "line 9 of the saved game: this game was played by a rule of your own: restore it as that GameOf");
}

TEST_CASE("a forged save of version 3 gets no impossible penalty, gravity or rescue through") {
    const char* const no_shuffle = "no shuffle leads to these tiles";
    const char* const rescue = "rescue . # . 3 3 . . # # . # 1 1 . .";
    const Forgery forgeries[] = {
        {"gravity right", "gravity sideways", 23,
         "'turn' has 'sideways' where it needs none, down, up, left, right, inward_vertical, outward_vertical, "
         "inward_horizontal or outward_horizontal"},
        {"gravity right", "gravity", 23, "a value of 'turn' is missing"},
        {"remove 2030204", "remove_by_grid 2030204", 25, "this turn is not possible"},
        {"remove 2030204", "place_by_grid 1040201 1", 25, "this turn is not possible"},
        {"shuffle rescue", "shuffle", 27, no_shuffle},
        {"shuffle rescue", "jump rescue", 27, no_shuffle},
        {rescue, "rescue . # . 3 3 . . # # . # 2 2 . .", 27, no_shuffle},
        {rescue, "rescue . # . 3 3 . . # # . # . . . .", 27, no_shuffle},
        {rescue, "rescue . . . 3 3 . . # # . # 1 1 . .", 27, no_shuffle},
        {rescue, "rescue # # . 3 3 . . # # . # 1 1 . .", 27, no_shuffle},
        {rescue, "rescue # # . 3 3 . . # # . . 1 1 . .", 27, no_shuffle},
        {rescue, "rescue", 27, "a value of 'turn' is missing"},
        {"plan 2010202 30004", "plan 2010202", 28, "these moves do not clear the board"},
        {"plan 2010202 30004", "plan", 28, "a rescue has moves that clear the board"},
        {"time_added -45000000000", "time_added -540000000001", 32,
         "'time_added' has '-540000000001' where it needs a number from -540000000000 to 900000000000000000"},
        {"time_added -45000000000", "time_added -540000000000", 35,
         "'clock' has '18000000000' where it needs a number from 0 to 0"},
        {"points_added -4", "points_added -9223372036854775808", 33,
         "'points_added' has '-9223372036854775808' where it needs a number from -4294967294 to 2147483647"},
        {"points_added -4", "points_added 2147483648", 33,
         "'points_added' has '2147483648' where it needs a number from -4294967294 to 2147483647"},
        {"given_up yes", "given_up 1", 34, "'given_up' has '1' where it needs no or yes"},
        {"18000000000 no", "18000000000 yes", 35, "a game that is over cannot be paused"},
        {"selected none", "selected 0 3", 41, "that cell cannot be selected"},
        {"game 3", "game 2", 23, "this turn is not possible"},
    };
    const std::string text = support::read_data("saves/version-3.txt");
    for (const Forgery& forgery : forgeries)
        CHECK(Game::try_restore(forged(forgery.from, forgery.to, text)).error() == forgery.message());

    Game won = game_on({"11"});
    won.play({0, 0}, {0, 1});
    CHECK(Game::try_restore(forged("given_up no", "given_up yes", won.save()))
              .error()
              .ends_with("the game is both won and lost"));
    CHECK_FALSE(Game::try_restore(forged("time_added 0", "time_added -1", won.save())));
}

TEST_CASE("a forged save gets no turn past a rule that lacks it, refuses it or has lost") {
    const own::House start{.table = Board(drawn({"11223344"}), {}, {.ice = {{0, 7}}}), .moves_left = 0, .boosters = 1};
    GameOf game(start, {}, 1);
    game.remove({0, 0}, {0, 1});
    game.play({0, 2}, {0, 3});
    const char* const forgeries[][2] = {{"move 20003", "remove 20003"},
                                        {"remove 1\n", "move 1\n"},
                                        {"remove 1\n", "remove 60007\n"},
                                        {"remove 1\n", "remove_by_grid 60007\n"}};
    for (const auto& [from, to] : forgeries)
        CHECK(GameOf<own::House>::try_restore(forged(from, to, game.save()), start)
                  .error()
                  .ends_with("this turn is not possible"));

    const std::string text = support::read_data("saves/version-3-own-rule.txt");
    const auto refusal_of = [&](const char* from, const char* to) {
        return GameOf<own::Shuffled>::try_restore(forged(from, to, text), stored::own_start()).error();
    };
    CHECK(refusal_of("remove_by_grid", "remove") == "line 23 of the saved game: this turn is not possible");
    CHECK(refusal_of("remove_by_grid 103", "gravity up") == "line 23 of the saved game: this turn is not possible");
    CHECK(refusal_of("30 shuffle", "30 shuffle rescue") ==
          "line 25 of the saved game: no shuffle leads to these tiles");
}

TEST_CASE("the note of a save of any version and any position is read without restoring it") {
    CHECK(note_of(sample()).empty());
    CHECK(note_of(support::read_data("saves/version-2.txt")) == "world 2 \"b\"");
    CHECK(note_of(support::read_data("saves/version-3.txt")) == "world 3");
    GameOf game(own::Conveyor(drawn({"1", "1", "1"})), {.name = "note \"a\""}, 1);
    game.set_note(" checksum  0 ");
    const std::string text = game.save();
    CHECK(note_of(text) == " checksum  0 ");
    CHECK(*try_note_of(text + "\r\n") == " checksum  0 ");

    for (std::size_t at = 0; at < text.size(); ++at) {
        CHECK(try_note_of(text.substr(0, at)).error().starts_with("line "));
        CHECK(try_note_of(std::string(text).erase(at, 1)).error().starts_with("line "));
    }
    for (const std::string& other :
         {text + "\nx", support::read_data("saves/memory-version-1.txt"), std::string("gridpuzzle onet game 4")})
        CHECK_THROWS_AS(note_of(other), ParseError);
}

TEST_CASE("a game saved while paused comes back paused, with its time") {
    Game game(Level::hard, 7);
    game.advance(12.345);
    game.pause();
    game.advance(30);
    Game restored = Game::restore(game.save());
    CHECK(restored.advance(30) == Status::paused);
    CHECK(restored.time_left() == 47.655);
    CHECK(restored.settings().name == "hard");
    CHECK(restored.seed() == 7);
}

TEST_CASE("any time limit survives a save") {
    Rng rng(3);
    for (int i = 0; i < 500; ++i) {
        const Game game = game_on({"11"}, {.time_limit = 86'400 / (1 + rng.below(1 << (i % 26)) / 0.99)});
        CHECK(Game::restore(game.save()) == game);
    }
}

TEST_CASE("a save may gain Windows line endings and white space at its end") {
    std::string text;
    for (const char byte : sample()) text += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    CHECK(Game::restore(text + " \r\n\r\n") == Game::restore(sample()));
    CHECK(refusal(sample() + "\nx") == "line 22 of the saved game: more text follows the checksum");
}

TEST_CASE("a save that is cut short, or has any byte changed or removed, is refused with a line") {
    const std::string text = sample();
    for (std::size_t at = 0; at < text.size(); ++at) {
        CHECK(refusal(text.substr(0, at)).starts_with("line "));
        CHECK(refusal(std::string(text).erase(at, 1)).starts_with("line "));
        for (const int flip : {1, 2, 0x20, 0x80}) {
            std::string changed = text;
            changed[at] = static_cast<char>(changed[at] ^ flip);
            CHECK(refusal(changed).starts_with("line "));
        }
    }
}

TEST_CASE("other text is refused with its cause") {
    CHECK(refusal("") == "line 1 of the saved game: the text ends before 'gridpuzzle onet game'");
    CHECK(refusal("1 2\x1b") == "line 1 of the saved game: expected 'gridpuzzle onet game', but found '1 2\\x1b'");
    CHECK(refusal("gridpuzzle onet game 4 with more") ==
          "line 1 of the saved game: format version 4 is from a newer release; this one reads up to 3");
    CHECK(refusal(std::string(max_save_bytes + 1, ' ')) ==
          "the text has 134217729 bytes, but a saved game has at most 134217728");
}

TEST_CASE("a forged checksum does not get an impossible game through") {
    const Forgery forgeries[] = {
        {"Caf", "\x1b", 2, "the name is too long, or is not plain UTF-8 text"},
        {"551615", "551616", 3,
         "'seed' has '18446744073709551616' where it needs a number from 0 to 18446744073709551615"},
        {"size 4 4", "size 63 4", 4, "'size' has '63' where it needs a number from 1 to 62"},
        {"size 4 4", "size 4", 4, "a value of 'size' is missing"},
        {"size 4 4", "size 4 4 4", 4, "'size' has too many values: '4'"},
        {"3 no", "3 0", 5, "'rules' has '0' where it needs no or yes"},
        {"board 1", "board 7", 9, "a kind has an odd number of tiles"},
        {"board 1", "board 32768", 9, "'start' has '32768' where it needs a number from 1 to 32767"},
        {"start board", "start rectangle", 9, "the rectangle is not full"},
        {"history 4 2", "history 4 4", 10, "'history' has '4' where it needs a number from 0 to 3"},
        {"history 4 2", "history 2002 2", 10, "'history' has '2002' where it needs a number from 1 to 2001"},
        {"=16", "=17", 11, "'step' has '17' where it needs a number from 1 to 16"},
        {"=16", "=15 #", 11, "the walls differ from the start's"},
        {"=16", "=14 1 1", 11, "no move or shuffle leads to these tiles"},
        {"step 30", "step 2147483647", 13, "the points are more than the matches so far can give"},
        {"29250000000", "409500000001", 16,
         "'clock' has '409500000001' where it needs a number from 0 to 409500000000"},
        {"29250000000", "409500000000", 16, "a game that is over cannot be paused"},
        {"hints_left 1", "hints_left -1", 17, "'hints_left' has '-1' where it needs a number from 0 to 2"},
        {"combo 0", "combo 2147483647", 19, "'combo' has '2147483647' where it needs a number from 0 to 2"},
        {"selected 1 0", "selected 1 1", 20, "that cell cannot be selected"},
        {"selected 1 0", "selected 4 0", 20, "'selected' has '4' where it needs a number from 0 to 3"},
        {"hint 2 2", "hint 1 2", 21, "the hint is not a legal move"},
    };
    for (const Forgery& forgery : forgeries) CHECK(refusal(forged(forgery.from, forgery.to)) == forgery.message());
}

TEST_CASE("the longest save of version 1 opens, and can be saved again") {
    // Every cell of the largest board has five digits, and changes at every step.
    std::string boards[2];
    for (int cell = 0; cell < max_side * max_side; ++cell) {
        boards[0] += cell % 2 == 0 ? " 10000" : " 10001";
        boards[1] += cell % 2 == 0 ? " 10001" : " 10000";
    }
    const int steps = support::rounds(max_undo_steps);
    std::string text =
        "gridpuzzle onet game 1\nname \"\"\nseed 1\nsize 62 62\nrules 2 yes none\ntime_limit none\nhints 3\n";
    text += gridpuzzle::detail::concat("shuffles yes yes\nstart board", boards[0], "\nhistory ", steps + 1, ' ', steps);
    for (int step = 0; step <= steps; ++step) text.append("\nstep 0").append(boards[1 - step % 2]);
    text += "\nrandom 1\nclock 0 no\nhints_left 3\nfewest_tiles 3844\ncombo 0 0\nselected none\nhint none\n";
    const Game game = Game::restore(gridpuzzle::detail::sealed(text));
    CHECK(game.board()[{0, 0}] == 10'001);
    CHECK(Game::restore(game.save()) == game);
}
