// The letter type of a memory game in Python, and how it and its pieces cross over.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/memory.hpp>

#include <climits>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "casters.hpp"

namespace gridpuzzle::python {

/// A Python str or int. It holds no Python object, so that a game can be dealt without the interpreter lock.
struct Letter {
    std::string text;
    bool is_number = false;

    friend bool operator==(const Letter&, const Letter&) = default;
};

inline std::string to_string(const Letter& letter) { return letter.text; }

using MemoryGame = memory::Game<Letter>;
using MemoryView = memory::View<Letter>;
using MemoryPlayer = memory::Player<Letter>;
using MemoryPiece = memory::Piece<Letter>;
using MemoryParty = memory::Party<Letter>;
using MemoryScreen = memory::Screen<Letter>;

inline memory::Highlight highlight(bool red) { return red ? memory::Highlight::red : memory::Highlight::brackets; }

inline auto plain_reply(memory::Reply reply) { return std::pair(std::move(reply.text), std::move(reply.prompt)); }

}  // namespace gridpuzzle::python

template <>
struct gridpuzzle::memory::Speller<gridpuzzle::python::Letter> {
    static Spelling write(const python::Letter& letter) { return {letter.text, letter.is_number}; }

    /// C++ can also save numbers and bytes that no letter in Python holds.
    static std::optional<python::Letter> read(const Spelling& spelling) {
        bool fits = !spelling.is_number || Speller<long long>::read(spelling).value_or(LLONG_MIN) != LLONG_MIN;
        for (std::string_view text = spelling.text; fits && !text.empty();) {
            const auto next = gridpuzzle::detail::utf8::decode(text);
            fits = next.valid;
            text.remove_prefix(next.size);
        }
        return fits ? std::optional(python::Letter{spelling.text, spelling.is_number}) : std::nullopt;
    }
};

template <>
struct std::hash<gridpuzzle::python::Letter> {
    std::size_t operator()(const gridpuzzle::python::Letter& letter) const { return hash<string>{}(letter.text); }
};

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::python::Letter> {
    PYBIND11_TYPE_CASTER(gridpuzzle::python::Letter, const_name("str | int"));

    bool load(handle source, bool /*convert*/) {
        gridpuzzle::python::check_signals();
        if (isinstance<int_>(source)) value = {std::to_string(source.cast<long long>()), true};
        else value = {source.cast<std::string>(), false};
        return true;
    }

    static handle cast(const gridpuzzle::python::Letter& letter, return_value_policy, handle) {
        gridpuzzle::python::check_signals();
        if (letter.is_number) return int_(std::stoll(letter.text)).release();
        return str(letter.text).release();
    }
};

/// A piece is the tuple (cell, letter).
template <>
struct type_caster<gridpuzzle::python::MemoryPiece> {
    PYBIND11_TYPE_CASTER(gridpuzzle::python::MemoryPiece, const_name("Piece"));

    bool load(handle source, bool /*convert*/) {
        auto [cell, letter] = source.cast<std::pair<gridpuzzle::Cell, gridpuzzle::python::Letter>>();
        value = {cell, std::move(letter)};
        return true;
    }

    static handle cast(const gridpuzzle::python::MemoryPiece& piece, return_value_policy, handle) {
        return pybind11::make_tuple(piece.cell, piece.letter).release();
    }
};

template <>
struct type_caster<gridpuzzle::python::MemoryGame>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::MemoryGame> {};

template <>
struct type_caster<gridpuzzle::python::MemoryView>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::MemoryView> {};

template <>
struct type_caster<gridpuzzle::python::MemoryPlayer>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::MemoryPlayer> {};

template <>
struct type_caster<gridpuzzle::python::MemoryParty>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::MemoryParty> {};

template <>
struct type_caster<gridpuzzle::python::MemoryScreen>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::MemoryScreen> {};

}  // namespace pybind11::detail
