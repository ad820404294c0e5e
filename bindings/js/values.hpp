// C++ values as plain JavaScript ones, and back. WebAssembly would turn 1.5 into 1 and wrap 70000 without a word, so
// every type is checked here. The library checks the meaning.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/grid.hpp>

#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridpuzzle::js {

using emscripten::val;

/// What src/bind.ts offers: `wrap`, `unwrap`, `show` and `freshSeed`.
inline val hooks() { return val::module_property("hooks"); }

/// A value from JavaScript, and what to call it in a message.
struct Given {
    val value = val::undefined();
    std::string name = {};

    bool is(const char* type) const { return value.typeOf().as<std::string>() == type; }
    bool is_array() const { return value.isArray(); }
    Given operator[](const std::string& key) const { return {value[key], name == "options" ? key : name + '.' + key}; }
    Given operator[](int place) const { return {value[place], detail::concat(name, '[', place, ']')}; }
    int length() const { return value["length"].as<int>(); }

    /// Refuses the value unless the condition holds.
    void demand(bool condition, std::string_view allowed) const {
        if (condition) return;
        const std::string shown = detail::utf8::printable(hooks().call<std::string>("show", value));
        detail::fail(name, " is ", shown, ", but must be ", allowed);
    }
};

/// The traits that a binding gives its types. A struct also needs `fields_of(value, visit)`, found through `visit`.
template <class T>
inline constexpr const char* class_name = nullptr;  ///< of an object that stays in C++
template <class T>
inline constexpr bool is_options = false;  ///< whose fields may be left out, but none may be unknown

/// From a number or a bigint, and drawn afresh if it is left out.
struct Seed {
    std::optional<std::uint64_t> given;

    std::uint64_t value() {
        if (!given) given = static_cast<std::uint64_t>(hooks().call<double>("freshSeed"));
        return *given;
    }
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_grid = false;
template <class T>
inline constexpr bool is_grid<Grid<T>> = true;

inline std::string camel_case(std::string_view name) {
    std::string camel;
    for (std::size_t i = 0; i < name.size(); ++i)
        camel += name[i] == '_' ? static_cast<char>(name[++i] - 'a' + 'A') : name[i];
    return camel;
}

/// The tag by which an enum's `names_in(Names{}, value)` is found.
struct Names {};

template <class T>
val to_js(T value);

template <class T>
void read(const Given& given, T& value);

template <class T>
T from_js(const Given& given) {
    T value{};
    read(given, value);
    return value;
}

/// Gives a new object a member for each field that it visits.
struct Writer {
    val object = val::object();

    template <class T>
    Writer& operator()(const char* name, const T& field) {
        object.set(camel_case(name), to_js(field));
        return *this;
    }
};

/// Fills each field that it visits from an object's member.
class Reader {
public:
    Reader(const Given& given, bool as_options) : given_(given), as_options_(as_options) {
        left_out_ = as_options && given.value.isUndefined();
        given.demand(left_out_ || (given.is("object") && !given.value.isNull() && !given.is_array()), "an object");
    }

    template <class T>
    Reader& operator()(const char* name, T& field) {
        if (left_out_) return *this;
        const Given member = given_[known_.emplace_back(camel_case(name))];
        if (std::count(taken_.begin(), taken_.end(), name) > 0) return *this;
        if (!as_options_ || !member.value.isUndefined()) read(member, field);
        return *this;
    }

    Given peek(const char* name) const { return left_out_ ? Given{} : given_[camel_case(name)]; }

    /// A member that the caller reads, and that a later visit therefore leaves alone.
    Given take(const char* name) {
        taken_.emplace_back(name);
        return peek(name);
    }

    void refuse_unknown() const {
        if (left_out_ || !as_options_) return;
        std::string listed;
        for (const std::string& name : known_) listed.append(listed.empty() ? "one of " : ", ").append(name);
        const val keys = val::global("Object").call<val>("keys", given_.value);
        for (int i = 0; i < keys["length"].as<int>(); ++i)
            Given{keys[i], "an option"}.demand(std::count(known_.begin(), known_.end(), keys[i].as<std::string>()) > 0,
                                               listed);
    }

private:
    const Given& given_;
    bool as_options_;
    bool left_out_;
    std::vector<std::string> known_;
    std::vector<std::string_view> taken_;
};

/// Reads the options that `list(reader)` visits, and refuses any other.
void read_options(const Given& options, auto list) {
    Reader reader(options, true);
    list(reader);
    reader.refuse_unknown();
}

/// The `stop` of a long call, for the "timeout" among its options.
inline auto stop_after(double seconds, const Given& options) {
    if (!(seconds >= 0)) options["timeout"].demand(false, "0 or more seconds");
    return [end = emscripten_get_now() + 1000 * seconds] { return emscripten_get_now() >= end; };
}

template <class Iterator>
val array_of(Iterator first, Iterator last) {
    val array = val::array();
    for (; first != last; ++first) array.call<void>("push", to_js(*first));
    return array;
}

/// Enumerators become their names, what is empty null, a grid an array of rows, and a struct an object in camel case.
template <class T>
val to_js(T value) {
    if constexpr (std::is_same_v<T, val> || std::is_same_v<T, bool>) {
        return val(value);
    } else if constexpr (std::is_same_v<T, Writer>) {
        return value.object;
    } else if constexpr (std::is_same_v<T, Seed>) {
        return val::global("BigInt")(std::to_string(value.value()));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return val(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return val(std::string(value));
    } else if constexpr (std::is_enum_v<T>) {
        return to_js(names_in(Names{}, value).of(value));
    } else if constexpr (is_a<T, std::optional>) {
        return value ? to_js(*std::move(value)) : val::null();
    } else if constexpr (is_a<T, std::vector>) {
        return array_of(value.cbegin(), value.cend());
    } else if constexpr (is_grid<T>) {
        val rows = val::array();
        for (auto* row = value.begin(); row != value.end(); row += value.cols())
            rows.call<void>("push", array_of(row, row + value.cols()));
        return rows;
    } else if constexpr (class_name<T> != nullptr) {
        return hooks().call<val>("wrap", std::string(class_name<T>),
                                 reinterpret_cast<std::uintptr_t>(new T(std::move(value))));
    } else {
        Writer writer;
        fields_of(value, writer);
        return writer.object;
    }
}

inline double read_whole(const Given& given, int bits, bool is_signed) {
    given.demand(val::global("Number").call<bool>("isInteger", given.value), "a whole number");
    const double number = given.value.as<double>();
    const double limit = std::ldexp(1, is_signed ? bits - 1 : bits);
    if (number >= limit || number < (is_signed ? -limit : 0))
        given.demand(false,
                     detail::concat("a whole number", is_signed ? "" : " from 0 up", " that fits in ", bits, " bits"));
    return number;
}

inline void read_seed(const Given& given, Seed& seed) {
    const bool exact = given.is("bigint") || val::global("Number").call<bool>("isSafeInteger", given.value);
    const std::string digits = exact ? val::global("String")(given.value).as<std::string>() : "";
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), seed.given.emplace());
    given.demand(parsed.ec == std::errc{}, "a whole number from 0 to 2^64 - 1, as a bigint from 2^53 on");
}

/// The number of columns, once every row is known to be a list of that length.
inline int width_of(const Given& rows) {
    rows.demand(rows.is_array() && rows.length() > 0, "an array of one or more rows");
    int width = 0;
    for (int row = 0; row < rows.length(); ++row) {
        const Given cells = rows[row];
        cells.demand(cells.is_array() || val::global("ArrayBuffer").call<bool>("isView", cells.value),
                     "an array of cells");
        if (row == 0) width = cells.length();
        if (cells.length() != width) cells["length"].demand(false, detail::concat(width, ", as in the first row"));
    }
    return width;
}

/// The C++ object behind one that `to_js` gave.
template <class T>
T& object_in(const Given& given) {
    const val address = hooks().call<val>("unwrap", std::string(class_name<T>), given.value);
    given.demand(!address.isUndefined(), detail::concat("a ", class_name<T>));
    if (address.isNull()) detail::fail("this ", class_name<T>, " has been disposed of");
    return *reinterpret_cast<T*>(address.as<std::uintptr_t>());
}

template <class T>
bool holds(const val& value) {
    return !hooks().call<val>("unwrap", std::string(class_name<T>), value).isUndefined();
}

template <class T>
void read(const Given& given, T& value) {
    if constexpr (std::is_same_v<T, Given>) {
        value = given;
    } else if constexpr (std::is_same_v<T, Seed>) {
        read_seed(given, value);
    } else if constexpr (std::is_same_v<T, bool>) {
        given.demand(given.is("boolean"), "a boolean");
        value = given.value.as<bool>();
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(read_whole(given, sizeof(T) * 8, std::is_signed_v<T>));
    } else if constexpr (std::is_same_v<T, double>) {
        given.demand(given.is("number"), "a number");
        value = given.value.as<double>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        given.demand(given.is("string"), "a string");
        value = given.value.as<std::string>();
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(names_in(Names{}, value).value_of(from_js<std::string>(given)));
    } else if constexpr (is_a<T, std::optional>) {
        if (given.value.isNull() || given.value.isUndefined()) value.reset();
        else read(given, value.emplace());
    } else if constexpr (is_a<T, std::vector>) {
        given.demand(given.is_array(), "an array");
        value.clear();
        for (int place = 0; place < given.length(); ++place)
            value.push_back(from_js<typename T::value_type>(given[place]));
    } else if constexpr (is_grid<T>) {
        const int width = width_of(given);
        value = T(given.length(), width);
        for (const Cell cell : value.cells()) read(given[cell.row][cell.col], value[cell]);
    } else {
        Reader reader(given, is_options<T>);
        fields_of(value, reader);
        reader.refuse_unknown();
    }
}

template <class Visit>
void fields_of(Cell& cell, Visit& visit) {
    visit("row", cell.row)("col", cell.col);
}

}  // namespace gridpuzzle::js
