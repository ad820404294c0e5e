// Enumerators to names and back.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace gridpuzzle::onet::detail {

/// The names of one enum, in the order of its values.
struct Names {
    const char* type;
    const std::string_view* names;
    std::size_t count;

    constexpr std::string_view of(std::size_t value) const {
        if (value >= count) fail(value, " is none of the values of ", type);
        return names[value];
    }

    /// The value with this name, or `count`.
    constexpr std::size_t find(std::string_view name) const {
        std::size_t value = 0;
        while (value < count && names[value] != name) ++value;
        return value;
    }

    std::string listed() const {
        std::string text(names[0]);
        for (std::size_t i = 1; i < count; ++i) text.append(i + 1 == count ? " or " : ", ").append(names[i]);
        return text;
    }

    std::size_t value_of(std::string_view name) const {
        if (find(name) == count) fail(concat(utf8::quoted(name), " is not a ", type, ": choose ", listed()));
        return find(name);
    }
};

inline constexpr Names gravities{"Gravity", gravity_names.data(), gravity_names.size()};

}  // namespace gridpuzzle::onet::detail
