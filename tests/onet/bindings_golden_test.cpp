// golden-bindings.json is what the JavaScript tests expect of these calls, so it must be what C++ gives.
#include <gridpuzzle/onet.hpp>

#include <sstream>
#include <vector>

#include "boards.hpp"

TEST_CASE("golden: the seeded results that the bindings are held to") {
    std::ostringstream json;
    const auto write = [&json](const char* name, const Tiles& tiles) {
        json << "  \"" << name << "\": [";
        for (const Cell cell : tiles.cells())
            json << (cell.col > 0 ? ", " : cell.row > 0 ? "], [" : "[") << tiles[cell];
        json << "]],\n";
    };
    std::vector<Rng> seven(6, Rng(7));
    const onet::Mechanics mechanics{.ice = {{1, 1}, {4, 5}},
                                    .gravity_cycle = {onet::Gravity::down, onet::Gravity::left}};
    const onet::Board iced = onet::fill(Tiles(6, 8, 1), 12, seven[0], {}, mechanics).board;
    json << "{\n";
    write("iced", iced.grid());
    write("given", onet::fill({{1, 0, 1, 1, 1}}, {9, 4, 9, 4}, seven[1]).board.grid());
    write("steered", onet::steer(Tiles(6, 8, 1), 12, 150, seven[2], {.closest = true}).board.grid());
    json << "  \"clearShare\": " << onet::rate(iced, seven[3], 20).clear_share << ",\n";
    json << "  \"effort\": " << onet::rate(iced, seven[4], 400).effort << ",\n";
    const onet::Pack pack = onet::make_pack(2, seven[5], {.kinds = 4});
    json << "  \"efforts\": [" << pack[0].effort << ", " << pack[1].effort << "]\n}\n";
    CHECK(json.str() == support::read_data("golden-bindings.json"));
}
