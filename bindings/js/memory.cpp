// The memory game for WebAssembly. src/memory-types.ts declares and explains these names.
#include <gridpuzzle/detail/names.hpp>
#include <gridpuzzle/memory.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exports.hpp"

namespace gridpuzzle::js {

using Letter = std::string;
using Deck = memory::Deck<Letter>;
using Flip = memory::Flip<Letter>;
using Game = memory::Game<Letter>;
using View = memory::View<Letter>;

/// A game in JavaScript may always have computers, and remembers the seed that dealt it.
struct SeatedGame {
    memory::Party<Letter> party;
    std::optional<Seed> seed = std::nullopt;

    const View& view() const { return party.view(); }
};

struct SeededPlayer {
    memory::Player<Letter> player;
    Rng rng;
};

template <>
inline constexpr const char* class_name<SeatedGame> = "Game";
template <>
inline constexpr const char* class_name<SeededPlayer> = "Player";
template <>
inline constexpr bool is_options<memory::Computer> = true;

constexpr detail::Names deals{"Deal", {"paired", "random"}};
constexpr detail::Names statuses{"Status", {"playing", "won", "lost"}};
constexpr detail::Names outcomes{
    "Outcome", {"turned", "match", "mismatch", "off_board", "already_removed", "already_face_up", "game_over"}};

const detail::Names& names_in(Names /*tag*/, memory::Deal /*value*/) { return deals; }
const detail::Names& names_in(Names /*tag*/, memory::Status /*value*/) { return statuses; }
const detail::Names& names_in(Names /*tag*/, memory::Outcome /*value*/) { return outcomes; }

// Structured bindings do not compile while a member is missing.

void fields_of(memory::Piece<Letter>& piece, auto& visit) {
    auto& [cell, letter] = piece;
    visit("cell", cell)("letter", letter);
}

void fields_of(Flip& flip, auto& visit) {
    auto& [outcome, cell, first, second] = flip;
    visit("outcome", outcome)("cell", cell)("first", first)("second", second);
}

void fields_of(memory::Computer& computer, auto& visit) {
    auto& [seat, capacity] = computer;
    visit("seat", seat)("capacity", capacity);
}

void fields_of(memory::Simulation& simulation, auto& visit) {
    auto& [games, wins, win_rate, mean_moves] = simulation;
    visit("games", games)("wins", wins)("win_rate", win_rate)("mean_moves", mean_moves);
}

namespace {

/// Null stands for no limit.
int trials_from(std::optional<int> trials) { return trials.value_or(memory::unlimited_trials); }

/// Each entry is a card, or the two faces of a pair.
Deck deck_from(const Given& cards) {
    if (cards.value.isUndefined()) return {};
    std::vector<Deck::Pair> pairs;
    for (const Given& card : from_js<std::vector<Given>>(cards)) {
        card.demand(card.is("string") || (card.is_array() && card.length() == 2), "a string, or an array of two");
        const auto face = [&](int side) { return from_js<Letter>(card.is_array() ? card[side] : card); };
        pairs.emplace_back(face(0), face(1));
    }
    return Deck::of_pairs(pairs);
}

/// What a deal and a simulation both take.
struct DealOptions {
    std::optional<int> rows, cols;
    std::optional<int> trials = memory::Settings{}.trials;
    memory::Deal deal = memory::Settings{}.deal;
    Given given_letters;

    void list(Reader& reader) {
        reader("rows", rows)("cols", cols)("trials", trials)("deal", deal)("letters", given_letters);
    }

    memory::Settings settings(int players) const {
        constexpr memory::Settings usual;
        return {rows.value_or(usual.rows), cols.value_or(usual.cols), trials_from(trials), deal, players};
    }

    std::vector<Letter> letters() const {
        if (given_letters.value.isUndefined())
            return memory::split_letters({memory::default_letters<>.data(), memory::default_letters<>.size()});
        if (given_letters.is("string")) return memory::split_letters(from_js<std::string>(given_letters));
        return from_js<std::vector<Letter>>(given_letters);
    }
};

/// What every game takes, however it comes about.
struct Seating {
    Seed seed;
    std::vector<memory::Computer> computers;

    Reader& list(Reader& reader) { return reader("seed", seed)("computers", computers); }
    SeatedGame seat_at(Game game) { return {{std::move(game), computers, Rng(seed.value())}}; }
};

Game dealt_deck(const DealOptions& deal, const Deck& deck, int players, const std::vector<Cell>& holes, Rng& rng) {
    deal.given_letters.demand(deal.given_letters.value.isUndefined(), "left out, since there is a deck");
    const memory::Settings settings = deal.settings(players);
    Given{to_js(deal.deal), "deal"}.demand(deal.deal == memory::Deal::paired, "\"paired\", since there is a deck");
    if (deal.rows || deal.cols || !holes.empty()) return {settings, deck, rng, holes};
    return Game::from_deck(deck, rng, settings.trials, players);
}

SeatedGame new_game(const Given& options) {
    Seating seating;
    DealOptions deal;
    int players = 1;
    std::vector<Cell> holes;
    Given deck;
    read_options(options, [&](Reader& reader) {
        deal.list(seating.list(reader)("players", players)("holes", holes)("deck", deck));
    });
    Rng rng(seating.seed.value());
    Game game = deck.value.isUndefined() ? Game(deal.settings(players), deal.letters(), rng, holes)
                                         : dealt_deck(deal, deck_from(deck), players, holes, rng);
    return {{std::move(game), seating.computers, rng}, seating.seed};
}

SeatedGame lay_out(const Grid<Letter>& letters, const Given& options) {
    Seating seating;
    std::optional<int> trials = memory::Settings{}.trials;
    int players = 1;
    std::vector<Cell> holes;
    Given deck;
    read_options(options, [&](Reader& reader) {
        seating.list(reader)("trials", trials)("players", players)("holes", holes)("deck", deck);
    });
    return seating.seat_at(Game(letters, trials_from(trials), players, holes, deck_from(deck)));
}

/// The answer to a question about each cell.
template <class Question>
auto by_cell(const View& view, Question ask) {
    Grid<decltype(ask(Cell{}))> answers(view.rows(), view.cols());
    for (const Cell cell : view.cells()) answers[cell] = ask(cell);
    return answers;
}

Writer snapshot(const View& view) {
    const auto trials_left = [&](Cell cell) -> double {
        if (view.limits_trials() || view.removed(cell)) return view.trials_left(cell);
        return std::numeric_limits<double>::infinity();
    };
    std::vector<std::vector<Letter>> deck;
    for (const auto& [first, second] : view.deck().pairs()) deck.push_back({first, second});

    Writer seen;
    seen("rows", view.rows())("cols", view.cols())("status", view.status())("face_up", view.face_up());
    seen("removed", by_cell(view, [&](Cell cell) { return view.removed(cell); }));
    seen("hole", by_cell(view, [&](Cell cell) { return view.hole(cell); }));
    seen("limits_trials", view.limits_trials())("trials_left", by_cell(view, trials_left));
    seen("pieces_left", view.pieces_left())("moves", view.moves())("players", view.players())("turn", view.turn());
    return seen("pairs", view.pairs())("leaders", view.leaders())("deck", deck);
}

void offer_game() {
    offer("newGame", {"options"}, [](const Given& options) { return new_game(options); });
    offer("layOut", {"letters", "options"},
          [](const Grid<Letter>& letters, const Given& options) { return lay_out(letters, options); });
    offer("restore", {"the saved game", "options"}, [](const std::string& text, const Given& options) {
        Seating seating;
        read_options(options, [&](Reader& reader) { seating.list(reader); });
        return seating.seat_at(Game::restore(text));
    });
    offer_destructor<SeatedGame>("Game~");
    offer("Game:seed", {"game"}, [](SeatedGame& game) { return game.seed; });
    offer("Game.view", {"game"}, [](SeatedGame& game) { return snapshot(game.view()); });
    offer("Game.letters", {"game"}, [](SeatedGame& game) { return game.party.game().letters(); });
    offer("Game.matches", {"game", "a", "b"},
          [](SeatedGame& game, const Letter& a, const Letter& b) { return game.view().matches(a, b); });
    offer("Game.flip", {"game", "cell"}, [](SeatedGame& game, Cell cell) { return game.party.flip(cell); });
    offer("Game.isComputer", {"game", "seat"}, [](SeatedGame& game, int seat) { return game.party.is_computer(seat); });
    offer("Game.computerToMove", {"game"}, [](SeatedGame& game) { return game.party.computer_to_move(); });
    offer("Game.playComputer", {"game"}, [](SeatedGame& game) { return game.party.play_computer(); });
    offer("Game.save", {"game"}, [](SeatedGame& game) { return game.party.game().save(); });
    offer("Game.rules", {"game"}, [](SeatedGame& game) { return memory::rules(game.view()); });
    offer("Game.describe", {"game", "flip"}, [](SeatedGame& game, const std::optional<Flip>& flip) {
        return flip ? memory::describe(game.view(), *flip) : memory::describe(game.view());
    });
    offer("Game.draw", {"game", "flip"}, [](SeatedGame& game, const std::optional<Flip>& flip) {
        constexpr auto highlight = memory::Highlight::brackets;
        return flip ? memory::draw(game.view(), *flip, highlight) : memory::draw(game.view(), highlight);
    });
    offer("Game.toSvg", {"game", "flip"}, [](SeatedGame& game, const std::optional<Flip>& flip) {
        return flip ? memory::to_svg(game.view(), *flip) : memory::to_svg(game.view());
    });
}

void offer_players() {
    offer("newPlayer", {"game", "options"}, [](SeatedGame& game, const Given& options) {
        Seed seed;
        int capacity = memory::perfect_memory;
        read_options(options, [&](Reader& reader) { reader("seed", seed)("capacity", capacity); });
        return SeededPlayer{memory::Player(game.view(), capacity), Rng(seed.value())};
    });
    offer_destructor<SeededPlayer>("Player~");
    offer("Player.choose", {"player", "game"},
          [](SeededPlayer& self, SeatedGame& game) { return self.player.choose(game.view(), self.rng); });
    offer("Player.observe", {"player", "flip"},
          [](SeededPlayer& self, const Flip& flip) { self.player.observe(flip); });

    offer("simulate", {"games", "options"}, [](int games, const Given& options) {
        Seed seed;
        DealOptions deal;
        int capacity = memory::perfect_memory;
        double timeout = std::numeric_limits<double>::infinity();
        read_options(options, [&](Reader& reader) {
            deal.list(reader("seed", seed)("capacity", capacity)("timeout", timeout));
        });
        Rng rng(seed.value());
        const auto stop = stop_after(timeout, options);
        const memory::Simulation totals =
            memory::simulate(games, rng, capacity, deal.settings(1), deal.letters(), stop);
        return Writer{to_js(totals)}("seed", seed);
    });
    offer("expectedMoves", {"pairs"}, [](int pairs) { return memory::expected_moves(pairs); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(memory) {
    offer_value(":enums", [] {
        Writer enums;
        for (const detail::Names& names : {deals, statuses, outcomes})
            enums(names.type, array_of(names.begin(), names.end()));
        return enums;
    });
    offer_game();
    offer_players();
    publish();
}

}  // namespace gridpuzzle::js
