// What a board's pictures are made of, still or moving.
#pragma once

#include <gridpuzzle/detail/svg.hpp>
#include <gridpuzzle/onet/board.hpp>

namespace gridpuzzle::onet::detail::svg {

using namespace gridpuzzle::detail::svg;

// In the picture's own units.
inline constexpr int cell = 40;
inline constexpr int margin = 24;
inline constexpr int caption = 24;

/// A light colour. Hues step by the golden angle, so that nearby kinds differ most, and come in three depths.
inline std::string colour_of(Tile kind) {
    const int hue = (kind - 1) * 275 / 2 % 360;
    const int depth = 130 - (kind - 1) / 5 % 3 * 38;
    std::string colour = "#";
    for (const int primary : {0, 120, 240}) {
        const int turn = (hue - primary + 360) % 360;
        const int distance = turn < 180 ? turn : 360 - turn;
        const int fade = distance < 60 ? 0 : distance > 120 ? 60 : distance - 60;
        colour += utf8::hex(static_cast<char32_t>(248 - depth * fade / 60), 2);
    }
    return colour;
}

/// The middle of a row or column; a line of the ring runs through the margin.
constexpr int middle_of(int line, int lines) {
    if (line < 0) return margin / 2;
    return margin + line * cell + (line < lines ? cell : margin) / 2;
}

inline std::string draw_cell(Tile tile, int x, int y, const std::vector<std::string>& labels) {
    constexpr int most_label_characters = 8;
    if (!detail::blocks(tile)) return format(R"(<circle cx="{}" cy="{}" r="2" fill="#d5d9e0"/>)", {x, y});
    if (detail::is_wall(tile))
        return format(R"(<rect x="{}" y="{}" width="40" height="40" fill="#4b5563"/>)", {x - 20, y - 20});
    const bool labelled = index(tile) <= labels.size() && !labels[index(tile) - 1].empty();
    const Text label(labelled ? labels[index(tile) - 1] : std::to_string(tile), most_label_characters);
    return format(R"(<rect x="{}" y="{}" width="36" height="36" rx="7" stroke="#9aa3b0" fill=")", {x - 18, y - 18}) +
           colour_of(tile) + "\"/>" + label.centred(x, y, 17, 31);
}

inline std::string draw_stone(int x, int y) {
    return format(R"(<path d="M{} {}l7-14 15-4 11 9 2 14-8 11H{}z" fill="#8b8178" stroke="#4b4540" stroke-width="2"/>)",
                  {x - 18, y + 1, x - 12});
}

/// It lies over its tile, whose label shows through.
inline std::string draw_ice(int x, int y) {
    return format(
        R"(<rect x="{}" y="{}" width="36" height="36" rx="3" fill="#cdeeff" fill-opacity=".45" stroke="#1583c7" stroke-width="3"/>)"
        R"(<path d="M{} {}l10-10m8 28l10-10" stroke="#fff" stroke-width="3"/>)",
        {x - 18, y - 18, x - 14, y - 4});
}

/// A ring, dark on a light edge, so that it shows on any colour.
inline std::string draw_mark(int x, int y) {
    const std::string ring = format(R"(<circle cx="{}" cy="{}" r="18" fill="none" )", {x, y});
    return ring + R"(stroke="#fff" stroke-width="6"/>)" + ring + R"(stroke="#b3123a" stroke-width="3.5"/>)" + '\n';
}

/// The line runs from centre to centre under the tiles, and a frame marks each end.
inline std::string draw_path(const Path& path, const Board& board) {
    std::string points;
    std::string frames;
    for (const Cell& corner : path) {
        const int x = middle_of(corner.col, board.cols());
        const int y = middle_of(corner.row, board.rows());
        points += format(points.empty() ? "{},{}" : " {},{}", {x, y});
        if (&corner == &path.front() || &corner == &path.back())
            frames += format(R"(<rect x="{}" y="{}" width="38" height="38" rx="8"/>)", {x - 19, y - 19});
    }
    return R"(<g fill="none" stroke="#d6204b" stroke-width="5" stroke-linejoin="round"><polyline points=")" + points +
           "\"/>" + frames + "</g>\n";
}

/// The pieces of a position, and what becomes of each. Time is in tenths of a second, and a move takes ten.
class Film {
public:
    Film(Board start, int moves, const std::vector<std::string>& labels)
        : position_(std::move(start)),
          length_(10 * moves + 20),
          by_number_(index(BoardParts::numbers_given(position_))) {
        for (const Cell home : position_.grid().cells()) {
            if (!has_piece(home)) continue;
            const bool stone = position_.is_stone(home);
            by_number_[index(position_.number(home))] = pieces_.size();
            pieces_.push_back({stone ? draw_stone(0, 0) : draw_cell(position_[home], 0, 0, labels),
                               {{0, home}},
                               position_.frozen(home) ? length_ : 0,
                               length_});
        }
    }

    /// The link shows first; then the pair leaves, and the rest fall.
    void play(Move move) {
        const Path link = position_.path(move.a, move.b).value_or(Path());
        if (!link.empty()) piece_at(move.a).leaves = piece_at(move.b).leaves = now_ + 6;
        position_.play(move);
        links_ += R"(<g opacity="0">)" + shown(now_, now_ + 6) + draw_path(link, position_) + "</g>\n";
        for (const Cell here : position_.grid().cells()) {
            if (!has_piece(here)) continue;
            Piece& piece = piece_at(here);
            if (piece.thaws == length_ && !position_.frozen(here)) piece.thaws = now_ + 6;
            if (piece.stops.back().second == here) continue;
            piece.stops.emplace_back(now_ + 6, Cell(piece.stops.back().second));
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
        int thaws;
        int leaves;
    };

    bool has_piece(Cell place) const { return is_tile(position_[place]) || position_.is_stone(place); }
    Piece& piece_at(Cell place) { return pieces_[by_number_[index(position_.number(place))]]; }

    std::string point(Cell place) const {
        return format("{} {}", {middle_of(place.col, position_.cols()), middle_of(place.row, position_.rows())});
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
                      point(piece.stops.back().second), '"', timing(times + '1'));
    }

    Board position_;
    int length_;
    std::vector<std::size_t> by_number_;  ///< places in `pieces_`
    int now_ = 10;
    std::vector<Piece> pieces_;
    std::string links_;
};

}  // namespace gridpuzzle::onet::detail::svg
