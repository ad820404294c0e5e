// The memory game in a terminal. The library reads, judges and draws; this file only moves keys and text.
#include <gridpuzzle/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "options.hpp"
#include "terminal.hpp"

namespace memory = gridpuzzle::memory;

namespace {

using Game = memory::Game<std::string>;
using Party = memory::Party<std::string>;

constexpr const char* help = R"(Usage: memory_game [options]

Find the pairs, alone or against others.

  --rows N, --cols N     the size of the board (8 x 8)
  --letters TEXT         the letters to deal, in UTF-8 (ABCDEF)
  --trials N|none        the trials of each piece (5; none with several players)
  --players N            the seats, up to 8 (1)
  --computer SEAT[:N]    seats from 1 that a computer takes, each with the pieces
                         it remembers if not all: 2, or 2:6,3
  --deal paired|random   a paired deal can always be cleared (paired)
  --seed N               the same seed deals the same game (a fresh one)
  --demo                 watch the computer play a short game

Set NO_COLOR to see the chosen pieces in brackets instead of red.
)";

memory::Settings read_settings(const example::Options& options, memory::Settings settings) {
    settings.rows = options.number("--rows", settings.rows);
    settings.cols = options.number("--cols", settings.cols);
    settings.players = options.number("--players", settings.players);
    const bool unlimited = options.has("--trials") ? options.text("--trials") == "none" : settings.players > 1;
    settings.trials = unlimited ? memory::unlimited_trials : options.number("--trials", settings.trials);
    if (const auto deal = options.text("--deal")) {
        if (deal != "paired" && deal != "random")
            example::Options::refuse("--deal got", *deal, "it takes paired or random");
        settings.deal = deal == "paired" ? memory::Deal::paired : memory::Deal::random;
    }
    return settings;
}

std::vector<memory::Computer> read_computers(const example::Options& options, int players) {
    std::vector<memory::Computer> computers;
    std::istringstream list(options.text("--computer").value_or(""));
    for (std::string each; std::getline(list, each, ',');) {
        std::istringstream parts(each);
        memory::Computer computer;
        parts >> computer.seat;
        if (!parts.eof() && parts.get() == ':') parts >> computer.capacity;
        if (parts.fail() || !parts.eof() || computer.seat < 1 || computer.seat > players)
            example::Options::refuse("--computer got", each,
                                     "it takes a seat from 1 to " + std::to_string(players) +
                                         " (see --players), alone or with a memory, as in 1:6");
        --computer.seat;
        computers.push_back(computer);
    }
    return computers;
}

/// The next line, or nothing at the end of the input. Unlike std::getline, it gives up on a line that has no end.
std::optional<std::string> read_line() {
    constexpr std::size_t longest = 10'000;
    std::string line;
    for (char byte = 0; std::cin.get(byte); line += byte) {
        if (byte == '\n') return line;
        if (line.size() == longest)
            throw std::length_error("a line of input is too long: the limit is " + std::to_string(longest) + " bytes");
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void play_as_dialogue(Party party, memory::Highlight highlight) {
    memory::Reply reply = memory::greet(party.view(), highlight);
    while (std::cout << reply.text && !reply.prompt.empty()) {
        if (party.computer_to_move()) {
            reply = memory::respond_as_computer(party, highlight);
            continue;
        }
        std::cout << reply.prompt << std::flush;
        const auto line = read_line();
        reply = line ? memory::respond(party, *line, highlight) : memory::Reply{"\n", ""};
    }
}

void play_on_full_screen(Party party, memory::Highlight highlight) {
    constexpr int milliseconds_for_a_flip = 900;  // Of a computer, so that a person can follow it.
    memory::Screen screen(std::move(party), highlight);
    for (example::FullScreen window; !screen.over();) {
        const example::Size size = example::console::size();
        window.show(screen.lines(size.rows, size.columns - 1));
        if (const auto key = window.next_key(milliseconds_for_a_flip)) screen.press(*key);
        else screen.tick();
    }
    std::cout << screen.farewell();
}

/// Shows the board on the first move, and then a line for each move.
void watch(Game& game, memory::Highlight highlight, gridpuzzle::Rng& rng) {
    const auto& view = game.view();
    std::cout << "A computer player with a perfect memory. Hidden pieces show their trials left.\n\n";
    memory::Player player(view);
    while (game.status() == memory::Status::playing) {
        const auto flip = game.flip(player.choose(view, rng));
        player.observe(flip);
        if (!flip.second) continue;
        if (view.moves() == 1) std::cout << memory::draw(view, flip, highlight) << '\n';
        std::cout << memory::describe(view, flip) << '\n';
    }
    std::cout << "The computer " << (game.status() == memory::Status::won ? "won" : "lost") << " on move "
              << view.moves() << ".\n";
}

void start(const example::Options& options) {
    const bool demo = options.has("--demo");
    const auto settings = read_settings(options, demo ? memory::Settings{.rows = 2, .cols = 4} : memory::Settings{});
    const auto letters = memory::split_letters(options.text("--letters").value_or("ABCDEF"));
    const auto seed = demo ? options.number<std::uint64_t>("--seed", 1) : options.seed();
    gridpuzzle::Rng rng(seed);
    Game game(settings, letters, rng);
    const auto highlight = example::in_colour() ? memory::Highlight::red : memory::Highlight::brackets;
    if (demo) return watch(game, highlight, rng);
    // The computers' guesses must not follow the numbers that made the deal.
    Party party(std::move(game), read_computers(options, settings.players), gridpuzzle::Rng(~seed));
    if (example::is_interactive()) play_on_full_screen(std::move(party), highlight);
    else play_as_dialogue(std::move(party), highlight);
}

}  // namespace

int main(int argc, char** argv) {
    const example::Usage usage{
        "memory_game",
        help,
        {"--rows", "--cols", "--letters", "--trials", "--players", "--computer", "--deal", "--seed"},
        {"--demo"}};
    try {
        return example::run(argc, argv, usage, start);
    } catch (const example::Interrupted& interrupted) {
        return 128 + interrupted.signal;
    }
}
