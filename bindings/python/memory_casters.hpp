// The letter type of a memory game in Python, and how it and its pieces cross over.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/memory.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

#include "casters.hpp"

namespace gridpuzzle::python {

/// A Python str or int. It holds no Python object, so that a game can be dealt without the interpreter lock.
struct Letter {
    std::string text;
    bool is_number = false;

    friend bool operator==(const Letter&, const Letter&) = default;
};

/// A single character is drawn as in a game of char32_t.
inline std::string to_string(const Letter& letter) {
    const detail::utf8::Decoded first = detail::utf8::decode(letter.text);
    return first.size == letter.text.size() ? memory::detail::glyph_of(first.code) : letter.text;
}

using MemoryGame = memory::Game<Letter>;
using MemoryView = memory::View<Letter>;
using MemoryPlayer = memory::Player<Letter>;
using MemoryPiece = memory::Piece<Letter>;

}  // namespace gridpuzzle::python

template <>
struct std::hash<gridpuzzle::python::Letter> {
    std::size_t operator()(const gridpuzzle::python::Letter& letter) const { return hash<string>{}(letter.text); }
};

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::python::Letter> {
    PYBIND11_TYPE_CASTER(gridpuzzle::python::Letter, const_name("str | int"));

    bool load(handle source, bool /*convert*/) {
        if (isinstance<int_>(source)) value = {std::to_string(source.cast<long long>()), true};
        else value = {source.cast<std::string>(), false};
        return true;
    }

    static handle cast(const gridpuzzle::python::Letter& letter, return_value_policy, handle) {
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

}  // namespace pybind11::detail
