// A seed names an effort, a steered deal and a pack for good. A failure here: mend the code, never the values.
#include <gridpuzzle/onet/detail/seeded/pack_maker.hpp>
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <cmath>

#include "boards.hpp"
#include "digest.hpp"

TEST_CASE("golden: a seed names an effort and a steered deal") {
    Rng rng(1);
    support::Digest digest;
    digest.add(std::llround(100 * rate(onet::generate(10, 12, 10, rng).board, rng, 76).effort));
    for (const double effort : {25, 70}) {
        for (const onet::Rules rules : {onet::Rules{}, onet::Rules{1, false, onet::Gravity::down}}) {
            const auto [board, solution, reached] =
                onet::steer(Tiles(5, 6, 1), 6, effort, rng, {rules, {.ice = {{2, 2}}}, true});
            digest.add(board.grid()).add(solution).add(std::llround(100 * reached.effort));
        }
    }
    CHECK(digest.value == 16767641890572198206U);
}

TEST_CASE("golden: a seed names a pack") {
    Rng rng(2);
    support::Digest digest;
    const onet::PackOptions on_layouts{{onet::Board(Tiles(4, 6, 1)), onet::Board(Tiles(4, 4, 1))}};
    for (const onet::Pack& pack : {onet::make_pack(2, rng), onet::make_pack(3, rng, on_layouts)})
        for (const char letter : write_pack(pack)) digest.add(static_cast<unsigned char>(letter));
    // The layouts of a long pack, without the cost of dealing them.
    onet::detail::Syllabus syllabus(100);
    for (int progress = 0; progress < 1000; progress += 10) {
        const onet::detail::Features features = syllabus.next(progress, rng);
        const onet::Board layout = layout_with(features, 9, 12, Rng(rng()));
        digest.add(layout.grid())
            .add(onet::detail::BoardParts::state(layout))
            .add(static_cast<int>(layout.rules().gravity));
    }
    CHECK(digest.value == 998912418484483150U);
}
