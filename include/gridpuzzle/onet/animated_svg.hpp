// Moves as a moving picture.
#pragma once

#include <gridpuzzle/onet/detail/seeded/tile_ids.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

namespace detail::svg {

/// The pieces of a position, and what becomes of each. Time is in tenths of a second, and a move takes ten.
class Film {
public:
    Film(Variant start, int moves, const std::vector<std::string>& labels)
        : position_(std::move(start)), ids_(position_.rows(), position_.cols(), no_id), length_(10 * moves + 20) {
        for (const Cell home : ids_.cells()) {
            const bool stone = position_.is_stone(home);
            if (!stone && !is_tile(position_[home])) continue;
            ids_[home] = static_cast<int>(pieces_.size());
            pieces_.push_back({stone ? draw_stone(0, 0) : draw_cell(position_[home], 0, 0, labels),
                               {{0, home}},
                               home,
                               position_.frozen(home) ? length_ : 0,
                               length_});
        }
    }

    /// The link shows first; then the pair leaves, and the rest fall.
    void play(Move move) {
        const Path link = position_.path(move.a, move.b).value_or(Path());
        std::vector<Shift> shifts;
        position_.play(move, shifts);
        links_ += R"(<g opacity="0">)" + shown(now_, now_ + 6) + draw_path(link, position_.board()) + "</g>\n";
        for (const Cell gone : {move.a, move.b}) pieces_[index(std::exchange(ids_[gone], no_id))].leaves = now_ + 6;
        follow_falls(ids_, shifts);
        for (const Cell here : ids_.cells()) {
            if (ids_[here] == no_id) continue;
            Piece& piece = pieces_[index(ids_[here])];
            if (piece.thaws == length_ && !position_.frozen(here)) piece.thaws = now_ + 6;
            if (piece.place == here) continue;
            piece.stops.emplace_back(now_ + 6, std::exchange(piece.place, here));
            piece.stops.emplace_back(now_ + 9, here);
        }
        now_ += 10;
    }

    std::string elements() const {
        std::string text = links_;
        for (const Piece& piece : pieces_) {
            text += "<g transform=\"translate(" + point(piece.stops.front().second) + ")\">" + piece.picture;
            if (piece.thaws > 0) text += "<g>" + draw_ice(0, 0) + shown(0, piece.thaws) + "</g>";
            text += shown(0, piece.leaves) + travel(piece) + "</g>\n";
        }
        return text;
    }

private:
    struct Piece {
        std::string picture;
        std::vector<std::pair<int, Cell>> stops;  ///< where it is at which time
        Cell place;
        int thaws;
        int leaves;
    };

    std::string point(Cell place) const {
        return format("{} {}", {middle_of(place.col, ids_.cols()), middle_of(place.row, ids_.rows())});
    }

    /// A time before the end, as a fraction of the whole.
    std::string share(int time) const { return "0." + concat(1'000'000 + 1'000'000LL * time / length_).substr(1); }

    std::string timing(const std::string& times) const {
        return concat(" keyTimes=\"", times, "\" dur=\"", length_ / 10, R"(s" repeatCount="indefinite"/>)");
    }

    std::string shown(int from, int until) const {
        if (until == length_) return "";
        const std::string start = R"(<animate attributeName="opacity" calcMode="discrete" values=)";
        if (from == 0) return start + R"("1;0")" + timing("0;" + share(until));
        return start + R"("0;1;0")" + timing(concat("0;", share(from), ';', share(until)));
    }

    std::string travel(const Piece& piece) const {
        if (piece.stops.size() == 1) return "";
        std::string points;
        std::string times;
        for (const auto& [time, place] : piece.stops) points += point(place) + ';', times += share(time) + ';';
        return concat(R"(<animateTransform attributeName="transform" type="translate" values=")", points,
                      point(piece.place), '"', timing(times + '1'));
    }

    Variant position_;
    Grid<int> ids_;
    int length_;
    int now_ = 10;
    std::vector<Piece> pieces_;
    std::string links_;
};

}  // namespace detail::svg

/// An SVG image that plays the moves, one a second, again and again. It has no script, so it also moves as an `<img>`;
/// a viewer without animation shows the start. An illegal move is an IllegalMove.
inline std::string to_animated_svg(const Variant& start, const std::vector<Move>& moves,
                                   const SvgOptions& options = {}) {
    Grid<Tile> scenery = start.grid();
    for (const Cell cell : scenery.cells())
        if (detail::is_tile(scenery[cell]) || start.is_stone(cell)) scenery[cell] = empty;
    std::string image = to_svg(Board(std::move(scenery)), options);
    detail::svg::Film film(start, static_cast<int>(moves.size()), options.labels);
    for (const Move move : moves) film.play(move);
    return image.insert(image.rfind("</svg>"), film.elements());
}

inline std::string to_animated_svg(const Board& start, const std::vector<Move>& moves, const SvgOptions& options = {}) {
    return to_animated_svg(Variant(start), moves, options);
}

}  // namespace gridpuzzle::onet
