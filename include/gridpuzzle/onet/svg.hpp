// Boards, their moves and whole packs as pictures.
#pragma once

#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/playable.hpp>

#include <algorithm>
#include <functional>

namespace gridpuzzle::onet {

/// What `to_svg` draws besides the tiles, and how large.
struct SvgOptions {
    std::optional<Path> path = {};         ///< a link to draw, as `Board::path` gives it
    std::string title = {};                ///< a caption above the board; cut short after 80 characters
    std::vector<std::string> labels = {};  ///< for kinds 1, 2 and so on; a kind without one shows its number
    int cell_size = 40;                    ///< in pixels, from 1 to 1000
    std::vector<Cell> marked = {};         ///< cells to ring, such as those of a Diagnosis
};

/// A self-contained SVG image. Labels and the title stay text, whatever they hold; a crooked path is an Error.
std::string to_svg(const Board& board, const SvgOptions& options = {});

/// The same for the board of a rule of your own.
template <detail::HoldsBoard Position>
std::string to_svg(const Position& position, const SvgOptions& options = {}) {
    return to_svg(static_cast<const Board&>(position.board()), options);
}

/// An SVG image that plays the moves, one a second, again and again. It has no script, so it also moves as an `<img>`;
/// a viewer without animation shows the start. An illegal move is an IllegalMove.
std::string to_animated_svg(const Board& start, const std::vector<Move>& moves, const SvgOptions& options = {});

/// An SVG image of every level, all to one scale, each with its name, effort, risk, time limit and rules. The risks
/// take as long as `check_pack` does; a true `stop` ends that with an Error.
std::string contact_sheet(const Pack& pack, const std::function<bool()>& stop = nullptr);

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/pictures/shapes.hpp>
#include <gridpuzzle/onet/rating.hpp>

namespace gridpuzzle::onet {
namespace detail::svg {

/// The figures under a level of a contact sheet.
inline std::string figures_of(const PackLevel& level, const std::function<bool()>& stop) {
    const Rating rating = stated_rating(level.position(), stop);
    if (rating.playouts < stated_playouts) fail("stopped before the contact sheet was drawn");
    std::string text = counted(Census(level.board).kinds, "kind");
    if (level.effort > 0) text += concat(", effort ", rounded(level.effort));
    text += concat(", risk ", rounded(100 * rating.risk), '%');
    if (level.time_limit) text += concat(", ", rounded(*level.time_limit), " s");
    return text;
}

/// What the picture of a board cannot show.
inline std::string unseen_rules_of(const PackLevel& level) {
    std::string text;
    const auto add = [&text](const auto&... words) { text += concat(text.empty() ? "" : ", ", words...); };
    if (level.layout) add("layout ", *level.layout + 1LL);
    if (tiles_fall(level.rules)) add("falls ", level.rules.gravity);
    for (const Region region : level.mechanics.regions) add("falls ", region.gravity);
    for (const Gravity& gravity : level.mechanics.gravity_cycle)
        add(&gravity == level.mechanics.gravity_cycle.data() ? "falls " : "then ", gravity);
    if (level.rules.max_turns != Rules().max_turns) add("max turns ", level.rules.max_turns);
    if (!level.rules.outside) add("no ring");
    if (!level.mechanics.neighbours_match) add("no neighbours");
    std::replace(text.begin(), text.end(), '_', ' ');
    return text;
}

}  // namespace detail::svg

GRIDPUZZLE_INLINE std::string to_svg(const Board& board, const SvgOptions& options) {
    namespace svg = detail::svg;
    if (options.cell_size < 1 || options.cell_size > 1000)
        detail::fail("cell_size is ", options.cell_size, ", but must be from 1 to 1000");
    if (options.path) detail::check_path(*options.path, board.rows(), board.cols());

    const int top = options.title.empty() ? 0 : svg::caption;
    const int width = board.cols() * svg::cell + 2 * svg::margin;
    const int height = board.rows() * svg::cell + 2 * svg::margin + top;
    const std::string title =
        top > 0 ? options.title : svg::format("Onet board, {} x {}", {board.rows(), board.cols()});
    std::string image = top > 0 ? svg::Text(title, 80).centred(width / 2, -6, 16, width - 4) + '\n' : "";
    std::string tiles;
    for (const Cell cell : board.grid().cells()) {
        const int x = svg::middle_of(cell.col, board.cols());
        const int y = svg::middle_of(cell.row, board.rows());
        std::string drawn =
            board.is_stone(cell) ? svg::draw_stone(x, y) : svg::draw_cell(board[cell], x, y, options.labels);
        if (board.frozen(cell)) drawn += svg::draw_ice(x, y);
        (detail::is_tile(board[cell]) ? tiles : image) += drawn + '\n';
    }
    if (options.path && !options.path->empty()) image += svg::draw_path(*options.path, board);
    for (const Cell cell : options.marked) {
        detail::check_on_board(cell, board.rows(), board.cols());
        tiles += svg::draw_mark(svg::middle_of(cell.col, board.cols()), svg::middle_of(cell.row, board.rows()));
    }
    return svg::picture(title, width, height, image + tiles, top, options.cell_size);
}

GRIDPUZZLE_INLINE std::string to_animated_svg(const Board& start, const std::vector<Move>& moves,
                                              const SvgOptions& options) {
    Grid<Tile> scenery = start.grid();
    for (const Cell cell : scenery.cells())
        if (detail::is_tile(scenery[cell]) || start.is_stone(cell)) scenery[cell] = empty;
    std::string image = to_svg(Board(std::move(scenery)), options);
    detail::svg::Film film(start, static_cast<int>(moves.size()), options.labels);
    for (const Move move : moves) film.play(move);
    return image.insert(image.rfind("</svg>"), film.elements());
}

GRIDPUZZLE_INLINE std::string contact_sheet(const Pack& pack, const std::function<bool()>& stop) {
    namespace svg = detail::svg;
    constexpr int cell_size = 16;
    constexpr int captions = 56;
    int width = 220;
    int height = 0;
    const auto pixels = [](int cells) { return (cells * svg::cell + 2 * svg::margin) * cell_size / svg::cell; };
    for (const PackLevel& level : pack) {
        width = (std::max)(width, pixels(level.board.cols()) + 8);
        height = (std::max)(height, pixels(level.board.rows()) + captions);
    }
    const auto count = static_cast<int>(pack.size());
    const int across = std::clamp(count, 1, 6);
    std::string body;
    for (int number = 0; number < count; ++number) {
        const PackLevel& level = pack[detail::index(number)];
        const int middle = number % across * width + width / 2;
        const int top = number / across * height;
        body += svg::format("<g transform=\"translate({} {})\">",
                            {middle - pixels(level.board.cols()) / 2, top + captions}) +
                to_svg(level.position(), {.cell_size = cell_size}) + "</g>\n" +
                svg::Text(level.name, 30).centred(middle, top + 20, 14, width) + R"(<g font-weight="normal">)" +
                svg::Text(svg::figures_of(level, stop), 60).centred(middle, top + 37, 11, width) +
                svg::Text(svg::unseen_rules_of(level), 60).centred(middle, top + 52, 11, width * 5 / 4) + "</g>\n";
    }
    return svg::picture("Onet pack, " + detail::counted(count, "level"), across * width,
                        (count + across - 1) / across * height + 8, body);
}

}  // namespace gridpuzzle::onet
#endif
