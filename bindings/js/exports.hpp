// How a binding offers its functions. src/bind.ts makes the package's objects from their names:
// "name" is a function of the module, "Class.name" a method, and "Class:name" a member that is read once.
#pragma once

#include <gridpuzzle/error.hpp>

#include <emscripten/bind.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "values.hpp"

namespace gridpuzzle::js {

struct Export {
    const char* name;
    std::vector<const char*> parameters;
    val (*call)(const Export& self, const val& arguments);
};

inline std::vector<Export> exports;

template <class T>
decltype(auto) argument(const Export& function, const val& arguments, std::size_t place) {
    const Given given{arguments[place], function.parameters.at(place)};
    if constexpr (class_name<T> != nullptr) return object_in<T>(given);
    else return from_js<T>(given);
}

template <class Lambda, class Result, class... Parameters, std::size_t... Places>
val call_with(const Export& function, const val& arguments, Result (Lambda::*)(Parameters...) const,
              std::index_sequence<Places...>) {
    const auto call = [&] {
        return Lambda{}(argument<std::remove_cvref_t<Parameters>>(function, arguments, Places)...);
    };
    if constexpr (std::is_void_v<Result>) return call(), val::undefined();
    else return to_js(call());
}

/// Offers a lambda without captures. Each parameter has a name, for messages.
template <class Lambda, std::size_t Count>
void offer(const char* name, const char* const (&parameters)[Count], Lambda /*lambda*/) {
    exports.push_back({name, {parameters, parameters + Count}, [](const Export& self, const val& arguments) {
                           return call_with(self, arguments, &Lambda::operator(), std::make_index_sequence<Count>());
                       }});
}

/// A value of the module.
template <class Lambda>
void offer_value(const char* name, Lambda /*lambda*/) {
    exports.push_back({name, {}, [](const Export&, const val&) { return to_js(Lambda{}()); }});
}

/// "Class~" frees an object of that class.
template <class T>
void offer_destructor(const char* name) {
    offer(name, {"address"}, [](std::uintptr_t address) { delete reinterpret_cast<T*>(address); });
}

/// How a C++ exception reaches JavaScript differs between Emscripten's versions, so errors travel as values.
inline val call_export(std::size_t number, val arguments) {
    Writer result;
    try {
        result("value", exports[number].call(exports[number], arguments));
    } catch (const ParseError& error) {
        result("error", error.what())("parsing", true);
    } catch (const std::exception& error) {
        result("error", error.what())("parsing", false);
    }
    return result.object;
}

inline val export_names() {
    val names = val::array();
    for (const Export& each : exports) names.call<void>("push", std::string(each.name));
    return names;
}

/// The last call of a binding.
inline void publish() {
    emscripten::function("call", &call_export);
    emscripten::function("names", &export_names);
}

}  // namespace gridpuzzle::js
