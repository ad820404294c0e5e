// Enumerators to names and back.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/error.hpp>

namespace gridpuzzle::detail {

/// The names of one enum, in the order of its values.
struct Names {
    const char* type;
    const char* list[13];

    constexpr std::size_t size() const {
        std::size_t count = 0;
        while (list[count] != nullptr) ++count;
        return count;
    }
    constexpr const char* const* begin() const { return list; }
    constexpr const char* const* end() const { return list + size(); }

    template <class Enum>
    constexpr std::string_view of(Enum value) const {
        const auto number = static_cast<std::size_t>(value);
        if (number >= size()) fail(number, " is none of the values of ", type);
        return list[number];
    }

    /// The value with this name, or `size()`.
    constexpr std::size_t find(std::string_view name) const {
        std::size_t value = 0;
        while (value < size() && list[value] != name) ++value;
        return value;
    }

    std::string listed() const {
        std::string text(list[0]);
        for (std::size_t i = 1; i < size(); ++i) text.append(i + 1 == size() ? " or " : ", ").append(list[i]);
        return text;
    }

    std::size_t value_of(std::string_view name) const {
        if (find(name) == size()) fail(concat(utf8::quoted(name), " is not a ", type, ": choose ", listed()));
        return find(name);
    }
};

}  // namespace gridpuzzle::detail
