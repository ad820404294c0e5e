#include <gridpuzzle/onet/detail/seeded/pack_maker.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"

using boards::drawn;
using onet::Gravity;
using onet::Pack;
using onet::PackLevel;

namespace {

std::string pack_of(const std::string& levels) {
    return R"({"format": "gridpuzzle.onet.pack", "version": 1, "levels": [)" + levels + "]}";
}

std::string refusal(const std::string& text) { return onet::try_read_pack(text).error(); }

std::string refusal_of_level(const std::string& members) {
    return refusal(pack_of(R"({"board": [[1, 1]]},)"
                           "\n"
                           R"({"board": [[1, 1]], )" +
                           members + "}"));
}

/// Those of all levels, each after its number.
std::string faults_of(const Pack& pack, const onet::Limits& limits = {}) {
    std::string text;
    int number = 0;
    for (const onet::LevelReport& report : onet::check_pack(pack, limits)) {
        ++number;
        for (const std::string& fault : report.faults) text += std::to_string(number) + " " + fault + "\n";
    }
    return text;
}

/// Pairs side by side, so that the effort is their number.
PackLevel row_of_pairs(int pairs, double stated_effort = 0) {
    Tiles tiles(1, 2 * pairs);
    for (const Cell cell : tiles.cells()) tiles[cell] = static_cast<onet::Tile>(1 + cell.col / 2);
    return {.board = tiles, .effort = stated_effort};
}

void check_solvable_and_rising(const Pack& pack) {
    for (std::size_t i = 0; i < pack.size(); ++i) {
        const PackLevel& level = pack[i];
        CHECK(reference::Board(level.board, level.rules, level.mechanics).is_cleared_by(level.solution));
        CHECK(level.name == "Level " + std::to_string(i + 1));
        CHECK(level.time_limit == onet::time_limit_for(level.effort));
        if (i > 0) CHECK(level.effort > pack[i - 1].effort);
    }
    CHECK(onet::read_pack(onet::write_pack(pack)) == pack);
}

}  // namespace

TEST_CASE("a pack of version 1 keeps opening, and is written the same") {
    const std::string text = support::read_data("packs/version-1.json");
    const Pack pack = onet::read_pack(text);
    REQUIRE(pack.size() == 4);
    CHECK(pack[0].name == "Caf\xC3\xA9 \"one\"");
    CHECK(!pack[0].time_limit);
    CHECK(pack[1] == PackLevel{"Ice and a stone",
                               drawn({"AA#C", "B.BC"}),
                               {3, true, Gravity::down},
                               {.ice = {{1, 0}}, .stones = {{0, 2}}},
                               {{{0, 0}, {0, 1}}, {{1, 0}, {1, 2}}, {{0, 3}, {1, 3}}},
                               3.5,
                               35.25,
                               4});
    CHECK(pack[2].mechanics ==
          onet::Mechanics{.gravity_cycle = {Gravity::left, Gravity::right}, .neighbours_match = false});
    CHECK(pack[3].mechanics.regions == std::vector<onet::Region>{{{0, 1}, {0, 6}, Gravity::left}});
    CHECK(onet::write_pack(pack) == text);
    for (std::size_t size = 0; size + 1 < text.size(); ++size) CHECK(!onet::try_read_pack(text.substr(0, size)));
}

TEST_CASE("a pack may be saved by any program: keys in any order, unknown keys, a byte order mark, escapes") {
    const Pack pack = onet::read_pack(
        "\xEF\xBB\xBF{\r\n\t\"levels\":[{\"stars\":[1,{\"a\":null},-2.5e-3,true],\"board\":[[1.0,1e0]],\"mechanics\":"
        "null,"
        R"("name":"\u00E9\ud83d\ude00\/","time_limit":1.5E+1,"boss":null},{"board":[[2,2]]}],)"
        R"("version":1,"format":"gridpuzzle.onet.pack"})"
        "\r\n");
    CHECK(pack == Pack{{.name = "\xC3\xA9\xF0\x9F\x98\x80/",
                        .board = drawn({"AA"}),
                        .time_limit = 15,
                        .extra = R"({"stars": [1,{"a":null},-2.5e-3,true], "boss": null})"},
                       {.name = "Level 2", .board = drawn({"BB"})}});
    CHECK(onet::read_pack(onet::write_pack(pack)) == pack);
}

TEST_CASE("extra keys that could not be read again are not written") {
    const auto error_with = [](const std::string& extra) {
        return support::error_of([&] { onet::write_pack({{.name = "A", .board = drawn({"AA"}), .extra = extra}}); });
    };
    CHECK(error_with(R"({"board": 1})") == "the extra keys of 'A', line 1: 'board' is taken");
    CHECK(error_with(R"({"a": 1}, {)").ends_with("expected the end of the text, but found ', {'"));
    const auto nested = [](std::size_t depth) {
        return R"({"a":)" + std::string(depth, '[') + '1' + std::string(depth, ']') + '}';
    };
    CHECK(error_with(nested(30)).ends_with("nested more than 32 deep"));
    CHECK(onet::try_read_pack(onet::write_pack({{.board = drawn({"AA"}), .extra = nested(29)}})));
}

TEST_CASE("an unknown key among the rules or mechanics is refused with the nearest name") {
    const auto refusal_of = [](const std::string& keys) {
        return refusal(pack_of(R"({"board": [[1, 1]], )" + keys + '}'));
    };
    CHECK(refusal_of(R"("rules": {"gravty": "down"})") ==
          "level 1, line 1: 'gravty' is no key of rules: the nearest is 'gravity'");
    CHECK(refusal_of(R"("rules": {"turns": 1})").ends_with("'max_turns'"));
    CHECK(refusal_of(R"("mechanics": {"Ice": []})").ends_with("'ice'"));
    CHECK(refusal_of(R"("mechanics": {"neighborsMatch": false})").ends_with("'neighbours_match'"));
}

TEST_CASE("a text that is no pack is refused with its line and cause") {
    CHECK_THROWS_AS(onet::read_pack(""), gridpuzzle::ParseError);
    CHECK(refusal("1 1\n") == "line 1: expected an object for a pack, but found '1 1'");
    CHECK(refusal("{}") == R"(line 1: this is no pack: it lacks "format": "gridpuzzle.onet.pack")");
    CHECK(refusal(R"({"levels": 7, "format": "gridpuzzle.onet.pack", "version": 2})") ==
          "line 1: the pack has version 2, but this gridpuzzle reads up to version 1");
    CHECK(refusal(pack_of("")) == "the pack has no levels");
    CHECK(refusal(pack_of("{}")) == R"(level 1, line 1: the level has no "board" with cells)");
    CHECK(refusal(pack_of("") + "\n\nx") == "line 3: expected the end of the text, but found 'x'");
    CHECK(refusal(pack_of("1,")) == "line 1: expected a JSON value, but found ']}'");
    CHECK(refusal(pack_of(std::string(100'000, '['))) == "line 1: lists and objects are nested more than 32 deep");
    CHECK(refusal(pack_of("\"\xFF\"")) == "line 1: a text is not UTF-8");
    CHECK(refusal(std::string(onet::max_pack_bytes + 1, ' ')) ==
          "the text has 33554433 bytes, but a pack has at most 33554432");
}

TEST_CASE("a level that is not possible is refused with its number") {
    const std::pair<const char*, const char*> cases[] = {
        {R"("board": [[1, 1], [2]])", "row 2 of the board has 1 cells, but the first has 2"},
        {R"("board": [[1.5]])", "a cell of the board is '1.5', but must be a whole number from -1 to 32767"},
        {R"("board": [[1e999]])", "a cell of the board is '1e999', but must be a whole number from -1 to 32767"},
        {R"("rules": {"outside": 1})", "expected true or false for outside, but found '1}}]}'"},
        {R"("solution": [[0, 1]])", "expected a list for [row, col] in solution, but found '0, 1]]}]}'"},
        {R"("solution": [[[0, 0]]])", "expected [[row, col], [row, col]] in solution, but found a list of 1"},
        {R"("solution": [[[0, 0], [0, 2]]])", "the solution's move at (0, 2) is off the board of 1 x 2"},
        {R"("mechanics": {"stones": [[0, 0]]})", "the stone at (0, 0) is on no wall: a stone's cell holds -1"},
        {R"("name": "a\nb")", "the name 'a\\x0ab' must be one line of at most 200 bytes"},
        {R"("time_limit": 0)", "time_limit must be from 0.001 to 86400 seconds, or null"},
        {R"("effort": -1)", "effort must be from 0 to 1e12"}};
    for (const auto& [members, cause] : cases)
        CHECK(refusal_of_level(members) == std::string("level 2, line 2: ") + cause);
    CHECK(refusal_of_level(R"("rules": {"gravity": "sideways"})")
              .find("'sideways' is not a gravity: choose none, down") != std::string::npos);
    CHECK_ERROR(onet::write_pack({PackLevel{}}), R"(level 1: the level has no "board" with cells)");
    CHECK_ERROR(onet::write_pack({}), "a pack of 0 levels is not possible: it has from 1 to 10000");
}

TEST_CASE("a time limit follows from the effort") {
    CHECK(onet::time_limit_for(0) == 30);
    CHECK(onet::time_limit_for(100) == 120);
    CHECK(onet::time_limit_for(100.01) == 125);
    CHECK(onet::time_limit_for(1e9) == 86'400);
}

TEST_CASE("a pack rises from small boards, and brings in one thing at a time") {
    Rng rng(1);
    const int count = support::rounds(12);
    int done = 0;
    const Pack pack = onet::make_pack(count, rng, {.progress = [&](int levels) { CHECK(levels == ++done); }});
    CHECK(done == count);
    check_solvable_and_rising(pack);
    CHECK(pack.front().board.size() <= 20);
    CHECK(pack.back().effort > 50 * pack.front().effort);
    std::vector<int> seen;
    for (const auto& [name, board, rules, mechanics, solution, effort, time_limit, layout, extra] : pack) {
        CHECK(((board.rows() <= 9 && board.cols() <= 16) || (board.rows() == 10 && board.cols() == 12)));
        CHECK(*std::max_element(board.begin(), board.end()) <= 36);
        const auto walls = static_cast<std::size_t>(std::count(board.begin(), board.end(), onet::wall));
        const bool has[] = {std::count(board.begin(), board.end(), onet::empty) > 0,
                            walls > mechanics.stones.size(),
                            rules.gravity != Gravity::none,
                            !mechanics.ice.empty(),
                            !mechanics.stones.empty(),
                            !mechanics.gravity_cycle.empty()};
        const std::size_t before = seen.size();
        for (int feature = 0; feature < 6; ++feature)
            if (has[feature] && std::count(seen.begin(), seen.end(), feature) == 0) seen.push_back(feature);
        CHECK(seen.size() <= before + 1);
    }
    if (count == 12) CHECK(seen == std::vector{0, 1, 2, 3, 4, 5});
}

TEST_CASE("every layout that a pack may choose has an even number of tiles, and its features") {
    using onet::detail::Features;
    Rng rng(2);
    for (const auto& [rows, cols] : onet::detail::campaign_sizes) {
        for (int shape = 0; shape < Features::shapes; ++shape) {
            const Features features{static_cast<Features::Shape>(shape), true, Gravity::none, true};
            const onet::Board layout = layout_with(features, rows, cols, Rng(rng()));
            CHECK(onet::fill(layout.grid(), 4, rng, layout.rules(), layout.mechanics()).solution.size() >= 4);
        }
    }
}

TEST_CASE("a pack on your layouts keeps their cells and rules, and puts the easiest first") {
    const onet::Board ring(drawn({"AAAAAA", "A.##.A", "AAAAAA", "AAAAAA"}), {.gravity = Gravity::up},
                           {.ice = {{3, 3}}});
    const std::vector<onet::Board> layouts = {onet::Board(Tiles(6, 8, 1)), ring};
    Rng rng(3);
    const Pack pack = onet::make_pack(4, rng, {.layouts = layouts, .kinds = 5});
    check_solvable_and_rising(pack);
    CHECK(faults_of(pack).empty());
    for (std::size_t i = 0; i < pack.size(); ++i) {
        REQUIRE(pack[i].layout == (i < 2 ? 1 : 0));
        Tiles places = pack[i].board;
        CHECK(*std::max_element(places.begin(), places.end()) == 5);
        for (onet::Tile& tile : places) tile = std::min<onet::Tile>(tile, 1);
        CHECK(onet::Board(places, pack[i].rules, pack[i].mechanics) == layouts[i < 2 ? 1 : 0]);
    }
}

TEST_CASE("a pack that cannot be made is an Error, which names the layout") {
    Rng rng(4);
    const onet::Board pair(drawn({"AA"}));
    CHECK_ERROR(onet::make_pack(0, rng), "a pack of 0 levels is not possible: it has from 1 to 10000");
    CHECK_ERROR(onet::make_pack(2, rng, {{pair, onet::Board(drawn({"AAA"}))}}),
                "layout 2 has 3 cells for tiles, but needs an even number, and at least 2");
    CHECK_ERROR(onet::make_pack(2, rng, {{pair, onet::Board(drawn({"A#A"}), {.outside = false})}}),
                "layout 2 has no deal that can be cleared: walls or ice may keep tiles apart, or the rules allow too "
                "few turns");
    CHECK_ERROR(onet::make_pack(1, rng, {{pair}, 2}), "layout 1 has 2 cells for tiles, too few for 2 kinds");
    CHECK_ERROR(onet::make_pack(9, rng, {.stop = [] { return true; }}), "stopped after 0 of 9 levels");
    CHECK(rng == Rng(4));
}

TEST_CASE("a check lists the levels that are empty, unsolvable, undecided or wrongly solved") {
    CHECK(faults_of({{.board = drawn({"AB", "BA"})}, {.board = drawn({".."})}, row_of_pairs(1)}) ==
          "1 unsolvable: no order of moves clears it\n2 empty: it has no tiles\n");
    CHECK(faults_of({{.board = drawn({"AB", "BA"})}}, {.max_nodes = 0}) ==
          "1 undecided: the solver reached its limit\n");
    CHECK(faults_of({{.board = drawn({"AABB"}), .solution = {{{0, 0}, {0, 1}}}},
                     {.board = drawn({"AABB"}), .solution = {{{0, 0}, {0, 1}}, {{0, 0}, {0, 9}}}}}) ==
          "1 wrong solution: it leaves 2 tiles\n2 wrong solution: move 2 is illegal\n");
}

TEST_CASE("a check lists the levels that are out of order, and goes on from them") {
    CHECK(faults_of({row_of_pairs(2), row_of_pairs(9), row_of_pairs(3), row_of_pairs(3), row_of_pairs(4)}) ==
          "3 out of order: its effort is 3, after 9 in level 2\n");
    // Small steps down add up.
    CHECK(faults_of({row_of_pairs(30), row_of_pairs(29), row_of_pairs(28)}) ==
          "3 out of order: its effort is 28, after 30 in level 1\n");
    CHECK(faults_of({row_of_pairs(30, 30), row_of_pairs(29, 29)}) ==
          "2 out of order: its effort is 29, after 30 in level 1\n");
}

TEST_CASE("a contact sheet shows every level, with its name as text") {
    Pack pack = onet::read_pack(support::read_data("packs/version-1.json"));
    pack[0].name = "<b>";
    const std::string sheet = onet::contact_sheet(pack);
    for (const char* part :
         {">&#60;b&#62;<", ">3 kinds, effort 4, risk 0%, 35 s<", ">layout 5, falls down, max turns 3<",
          ">falls left, then right, no neighbours<", "Onet board, 1 x 7"})
        CHECK_MESSAGE(sheet.find(part) != std::string::npos, part);
    CHECK_ERROR(onet::contact_sheet(pack, [] { return true; }), "stopped before the contact sheet was drawn");
}

TEST_CASE("an animation shows each link, and lets tiles leave, thaw and fall on time") {
    const onet::Board start(drawn({"B#", "AA", "B."}), {.gravity = Gravity::down},
                            {.ice = {{0, 0}}, .stones = {{0, 1}}});
    const std::string film = onet::to_animated_svg(start, {{{1, 0}, {1, 1}}, {{1, 0}, {2, 0}}});
    // Four seconds: one of rest, two moves, and one of rest.
    for (const char* part : {R"(values="0;1;0" keyTimes="0;0.250000;0.400000" dur="4s")",
                             R"(values="1;0" keyTimes="0;0.400000" dur="4s" repeatCount="indefinite"/></g><animate)",
                             R"(values="44 44;44 44;44 84;44 84" keyTimes="0.000000;0.400000;0.475000;1")",
                             R"(values="84 44;84 44;84 124;84 124")", R"(values="1;0" keyTimes="0;0.650000")"})
        CHECK_MESSAGE(film.find(part) != std::string::npos, part);
    CHECK_THROWS_AS(onet::to_animated_svg(start, {{{0, 0}, {2, 0}}}), gridpuzzle::IllegalMove);
}
