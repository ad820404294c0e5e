// Every dealer can be stopped.
#include <gridpuzzle/onet.hpp>

#include <functional>
#include <string>

#include "boards.hpp"
#include "numbered_objects.hpp"
#include "own_rules.hpp"

namespace {

using Stop = std::function<bool()>;

/// Takes a deal that is found, but not at once.
template <class Dealer>
void check_stops(Dealer dealer) {
    Rng rng(1);
    int asked = 0;
    CHECK_ERROR(dealer(rng, [&] { return ++asked > 0; }), "stopped before a deal was found");
    CHECK(asked == 1);
    CHECK(rng == Rng(1));

    Rng unwatched(1);
    CHECK(dealer(rng, [] { return false; }).solution == dealer(unwatched, nullptr).solution);
    CHECK(rng == unwatched);
}

}  // namespace

TEST_CASE("a stopped deal is an Error and leaves the generator as it was, and asking changes no deal") {
    const Tiles layout(16, 20, 1);
    const onet::Rules falling{.gravity = onet::Gravity::down};
    const onet::Mechanics ice{.ice = {{5, 5}, {9, 12}}};
    Rng shuffler(2);
    const onet::Board shuffled(boards::shuffled(16, 20, 160, 160, 0, shuffler), falling, ice);
    SUBCASE("generate") {
        check_stops([&](Rng& rng, const Stop& stop) { return onet::generate(16, 20, 160, rng, {}, {}, stop); });
    }
    SUBCASE("generate with mechanics") {
        check_stops([&](Rng& rng, const Stop& stop) { return onet::generate(16, 20, 160, rng, {}, ice, stop); });
    }
    SUBCASE("fill") {
        check_stops([&](Rng& rng, const Stop& stop) { return onet::fill(layout, 160, rng, falling, {}, stop); });
    }
    SUBCASE("deal of a board") {
        check_stops([&](Rng& rng, const Stop& stop) { return onet::deal(shuffled, rng, stop); });
    }
    SUBCASE("deal of a board of objects") {
        const onet::BoardOf<int> objects = support::with_objects(shuffled);
        check_stops([&](Rng& rng, const Stop& stop) { return onet::deal(objects, rng, stop); });
    }
    SUBCASE("deal under a rule of one's own") {
        const auto make = [](const Tiles& tiles) { return own::Straight(tiles); };
        check_stops([&](Rng& rng, const Stop& stop) { return onet::deal(Tiles(10, 14, 1), 70, rng, make, stop); });
    }
}

TEST_CASE("a deal that is found at once never asks whether to stop") {
    Rng rng(3);
    const auto stop = [] { return true; };
    CHECK(onet::generate(2, 2, 1, rng, {}, {}, stop).solution.size() == 2);
    CHECK(onet::generate(2, 2, 1, rng, {}, {.ice = {{0, 0}}}, stop).solution.size() == 2);
}

TEST_CASE("a search for a deal that does not exist can be stopped, also inside a band, steering and a pack") {
    Tiles layout(20, 20, 1);
    layout[{0, 1}] = layout[{1, 0}] = onet::wall;
    const onet::Rules rules{.outside = false};
    for (const onet::Mechanics& mechanics : {onet::Mechanics{}, {.ice = {{5, 5}}}}) {
        Rng rng(4);
        const auto stop = [] { return true; };
        const onet::PackOptions options{.layouts = {onet::Board(layout, rules, mechanics)}, .stop = stop};
        for (const std::string& error :
             {support::error_of([&] { onet::fill(layout, 30, rng, rules, mechanics, stop); }),
              support::error_of([&] { onet::fill(layout, 30, onet::Band{}, rng, rules, mechanics, stop); }),
              support::error_of([&] {
                  onet::steer(layout, 30, 500, rng, {rules, mechanics, false, stop});
              }),
              support::error_of([&] { onet::make_pack(1, rng, options); })})
            CHECK_MESSAGE(error.starts_with("stopped "), error);
        CHECK(rng == Rng(4));
    }
}

TEST_CASE("a band that is stopped between deals is an Error") {
    Rng rng(5);
    const auto stop = [] { return true; };
    CHECK_ERROR(onet::generate(2, 4, 1, onet::Band{}, rng, {}, stop),
                "stopped after 0 deals, none of them in the band");
    CHECK(rng == Rng(5));
}
