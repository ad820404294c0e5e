// The memory game in a terminal. The library reads, judges and draws; this file only moves the text in and out.
#include <gridpuzzle/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "options.hpp"

namespace memory = gridpuzzle::memory;

namespace {

constexpr const char* help = R"(Usage: memory_game [options]

Find the pairs before any piece runs out of trials.

  --rows N, --cols N     the size of the board (8 x 8)
  --letters TEXT         the letters to deal, in UTF-8 (ABCDEF)
  --trials N             the trials of each piece (5)
  --deal paired|random   a paired deal can always be cleared (paired)
  --seed N               the same seed deals the same game (a fresh one)
  --demo                 watch the computer play a short game

Set NO_COLOR to see the chosen pieces in brackets instead of red.
)";

memory::Highlight choose_highlight() {
#ifdef _WIN32
    const bool terminal = _isatty(_fileno(stdout)) != 0;
#else
    const bool terminal = isatty(STDOUT_FILENO) != 0;
#endif
    const char* const no_color = std::getenv("NO_COLOR");
    const bool refused = no_color != nullptr && *no_color != '\0';
    return terminal && !refused ? memory::Highlight::red : memory::Highlight::brackets;
}

memory::Settings read_settings(const example::Options& options, memory::Settings settings) {
    settings.rows = options.number("--rows", settings.rows);
    settings.cols = options.number("--cols", settings.cols);
    settings.trials = options.number("--trials", settings.trials);
    if (const auto deal = options.text("--deal")) {
        if (deal != "paired" && deal != "random")
            example::Options::refuse("--deal got", *deal, "it takes paired or random");
        settings.deal = deal == "paired" ? memory::Deal::paired : memory::Deal::random;
    }
    return settings;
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

void play(memory::Game<char32_t>& game, memory::Highlight highlight) {
    memory::Reply reply = memory::greet(game.view(), highlight);
    while (true) {
        std::cout << reply.text << reply.prompt << std::flush;
        if (reply.prompt.empty()) return;
        const auto line = read_line();
        if (!line) break;
        reply = memory::respond(game, *line, highlight);
    }
    std::cout << '\n';
}

/// Shows the board on the first move, and then a line for each move.
void watch(memory::Game<char32_t>& game, memory::Highlight highlight, gridpuzzle::Rng& rng) {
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
    const auto letters = options.text("--letters");
    gridpuzzle::Rng rng(demo ? options.number<std::uint64_t>("--seed", 1) : options.seed());
    auto game =
        letters ? memory::Game(settings, memory::parse_letters(*letters), rng) : memory::Game<char32_t>(settings, rng);
    if (demo) watch(game, choose_highlight(), rng);
    else play(game, choose_highlight());
}

}  // namespace

int main(int argc, char** argv) {
    return example::run(
        argc, argv,
        {"memory_game", help, {"--rows", "--cols", "--letters", "--trials", "--deal", "--seed"}, {"--demo"}}, start);
}
