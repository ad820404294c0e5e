// What seeds gave in version 0.2.0 under each mechanic. A failure breaks a promise: mend the code, never a value.
#include <gridpuzzle/onet.hpp>

#include <cmath>
#include <cstdint>
#include <utility>

#include "boards.hpp"
#include "digest.hpp"
#include "each_mechanic.hpp"
#include "numbered_objects.hpp"
#include "own_rules.hpp"

using onet::Gravity;
using support::deal_onto;
using support::Digest;
using support::layouts_of_each_mechanic;

namespace {

template <class Position>
void add_rating(Digest& digest, const Position& position, int playouts, Rng& rng) {
    const auto rating = onet::rate(position, rng, playouts);
    digest.add(rating.clear_share).add(rating.mean_moves).add(rating.playouts);
    digest.add(std::llround(100 * rating.effort)).add(rating.risk).add(rng.state());
}

template <class Deal>
void add_deal(Digest& digest, const Deal& deal, const Rng& rng) {
    digest.add(onet::detail::grid_in(deal.board)).add(deal.solution).add(rng.state());
}

}  // namespace

TEST_CASE("golden: a seed names a deal, and its whole rating, under each mechanic") {
    Digest deals;
    Digest ratings;
    Rng rng(1);
    for (const auto& [rows, cols] : {Cell{5, 6}, {8, 10}, {15, 16}}) {
        for (const onet::Board& layout : layouts_of_each_mechanic(rows, cols)) {
            const auto deal = deal_onto(layout, rows * cols / 8 + 4, rng);
            add_deal(deals, deal, rng);
            add_rating(ratings, deal.board, rows == 5 ? 48 : 3, rng);
        }
    }
    CHECK(deals.value == 12602068250612446558U);
    CHECK(ratings.value == 13771493142767192898U);
}

TEST_CASE("golden: a seed names the whole rating of a rule of one's own") {
    Digest digest;
    Rng rng(2);
    for (int round = 0; round < 8; ++round) {
        add_rating(digest, own::Straight(boards::shuffled(4, 5, 10, 2 + round % 3, 0, rng)), 10, rng);
        add_rating(digest, own::Conveyor{boards::drawn({"ABAC", "BACA", "CAAB"}), round - 1}, 10, rng);
    }
    CHECK(digest.value == 6330244477414313688U);
}

TEST_CASE("golden: a seed names a steered deal under each mechanic") {
    Digest digest;
    Rng rng(3);
    for (const onet::Board& layout : layouts_of_each_mechanic(5, 6)) {
        const onet::Board usual = deal_onto(layout, 5, rng).board;
        const double effort = 1.25 * std::round(onet::rate(usual, rng, 8).effort);
        const auto deal = onet::steer(layout.grid(), 5, effort, rng, {layout.rules(), layout.mechanics(), true});
        add_deal(digest, deal, rng);
        digest.add(std::llround(100 * deal.rating.effort)).add(deal.rating.risk);
    }
    CHECK(digest.value == 623239348733221053U);
}

TEST_CASE("golden: a seed names a deal in a band on a layout") {
    Digest digest;
    Rng rng(4);
    const Tiles layout = layouts_of_each_mechanic(6, 8).front().grid();
    for (const onet::Rules rules : {onet::Rules{2, false}, {2, false, Gravity::down}, {1, true, Gravity::left}}) {
        const auto deal = onet::fill(layout, 11, {.lowest = 0.2, .highest = 0.5, .playouts = 20}, rng, rules);
        add_deal(digest, deal, rng);
        digest.add(deal.rating.clear_share).add(deal.rating.mean_moves);
    }
    CHECK(digest.value == 8367433526566416838U);
}

TEST_CASE("golden: a seed names a game's shuffles, and where each tile goes, under each mechanic") {
    Digest digest;
    std::uint64_t seed = 0;
    for (const onet::Board& layout : layouts_of_each_mechanic(6, 8)) {
        onet::Game game({.kinds = 8, .layout = layout.grid(), .rules = layout.rules(), .mechanics = layout.mechanics()},
                        ++seed);
        for (int round = 0; round < 12; ++round) {
            game.play(*game.hint(0).move);
            game.add_hints(1);
            if (round % 2 == 1) REQUIRE(game.shuffle() == onet::ShuffleOutcome::shuffled);
            digest.add(game.position().grid()).add(game.tile_ids()).add(game.position().mechanics().ice);
        }
    }
    CHECK(digest.value == 586899965613059848U);
}

TEST_CASE("golden: a seed names what is dealt for a function that makes the position") {
    Digest boards;
    Digest objects;
    Digest own_rule;
    Rng rng(6);
    for (const onet::Board& layout : layouts_of_each_mechanic(6, 8)) {
        const auto make_board = [&](Tiles tiles) {
            return onet::Board(std::move(tiles), layout.rules(), layout.mechanics());
        };
        const auto make_objects = [&](const Tiles& tiles) { return support::with_objects(make_board(tiles)); };
        add_deal(boards, onet::deal(layout.grid(), 11, rng, make_board), rng);
        add_deal(objects, onet::deal(layout.grid(), 11, rng, make_objects), rng);
        add_deal(own_rule, onet::deal(layout.grid(), 4, rng, [](const Tiles& tiles) { return own::Straight(tiles); }),
                 rng);
    }
    CHECK(boards.value == 12065166236676073539U);
    CHECK(objects.value == 9684362244100237068U);
    CHECK(own_rule.value == 395977715674662127U);
}

TEST_CASE("golden: a seed names where a board's own objects are dealt") {
    Digest digest;
    Rng rng(7);
    for (const onet::Board& layout : layouts_of_each_mechanic(5, 6)) {
        const auto deal = onet::deal(support::with_objects(deal_onto(layout, 4, rng).board), rng);
        add_deal(digest, deal, rng);
        digest.add(support::objects_on(deal.board));
    }
    CHECK(digest.value == 10234035543068356068U);
}
