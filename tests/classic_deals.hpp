// The 8 x 18 deals with known verdicts, for the tests and the benchmarks. tests/data/README.md gives their format.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <cstddef>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace classic {

struct Deal {
    gridpuzzle::Grid<gridpuzzle::onet::Tile> tiles{8, 18};
    bool solvable = false;
};

/// Which of a line's verdicts to read.
enum class Column { still, falling, without_ring };

inline std::vector<Deal> read_deals(const std::string& name, Column column = Column::still) {
    std::ifstream file(std::string(GRIDPUZZLE_TEST_DATA) + "/" + name);
    std::vector<Deal> deals;
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        std::string digits;
        std::string verdict;
        words >> digits;
        for (int i = 0; i <= static_cast<int>(column); ++i) words >> verdict;
        Deal& deal = deals.emplace_back();
        for (std::size_t i = 0; i < deal.tiles.size(); ++i)
            deal.tiles.begin()[i] =
                static_cast<gridpuzzle::onet::Tile>(1 + std::stoi(digits.substr(i, 1), nullptr, 36));
        deal.solvable = verdict == "solvable";
    }
    if (deals.empty()) throw std::runtime_error("no deals in " + name);
    return deals;
}

}  // namespace classic
