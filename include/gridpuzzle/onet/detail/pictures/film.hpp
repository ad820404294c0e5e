// Moves as a moving picture.
#pragma once

#include <gridpuzzle/onet/detail/pictures/shapes.hpp>

namespace gridpuzzle::onet::detail::svg {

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
