// What the library throws when a caller makes a mistake, and what a reader gives where exceptions are off or not
// wanted.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <stdexcept>

#if !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#include <cstdio>
#include <cstdlib>
#endif

namespace gridpuzzle {

/// A caller's mistake. The call that throws it has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A move that the rules forbid.
class IllegalMove : public Error {
public:
    using Error::Error;
};

/// Text that is not a board or a saved game.
class ParseError : public Error {
public:
    using Error::Error;
};

namespace detail {

/// Refers to one part of a message: a string, a character, a whole number or anything with a `to_string` of its own.
/// Messages are many, and this keeps each from compiling its own string handling.
class Part {
public:
    Part(const char* text) : value_(text), append_(append_text) {}
    template <class T>
    Part(const T& value) : value_(&value), append_(append_value<T>) {}

    void append_to(std::string& text) const { append_(text, value_); }

private:
    GRIDPUZZLE_COLD static void append_text(std::string& text, const void* part) {
        text += static_cast<const char*>(part);
    }

    template <class T>
    GRIDPUZZLE_COLD static void append_value(std::string& text, const void* value) {
        const T& part = *static_cast<const T*>(value);
        if constexpr (std::is_same_v<T, char> || std::is_convertible_v<const T&, std::string_view>) text += part;
        else if constexpr (std::is_integral_v<T>)
            text += std::to_string(std::conditional_t<std::is_signed_v<T>, long long, unsigned long long>{part});
        else text += to_string(part);
    }

    const void* value_;
    void (*append_)(std::string&, const void*);
};

GRIDPUZZLE_NOINLINE inline std::string joined(std::initializer_list<Part> parts) {
    GRIDPUZZLE_CHECKPOINT();
    std::string text;
    for (const Part part : parts) part.append_to(text);
    return text;
}

template <class... Parts>
std::string concat(const Parts&... parts) {
    return detail::joined({parts...});
}

std::string counted(std::integral auto count, const char* noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

/// Throws the joined message, or prints it and aborts where exceptions are off.
template <class Kind>
[[noreturn]] GRIDPUZZLE_COLD void throw_joined(std::initializer_list<Part> parts) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Kind(joined(parts));
#else
    std::fputs(concat("gridpuzzle: ", joined(parts), '\n').c_str(), stderr);
    std::abort();
#endif
}

/// It takes copies, so that a hot caller can keep its values in registers.
template <class Kind = Error, class... Parts>
[[noreturn]] GRIDPUZZLE_COLD void fail(Parts... parts) {  // NOLINT(performance-unnecessary-value-param)
    detail::throw_joined<Kind>({parts...});
}

struct Failure {
    std::string message;
};

}  // namespace detail

/// What a `try_` function read, or the message of the ParseError that its plain form throws.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(detail::Failure failure) : error_(std::move(failure.message)) {}

    explicit operator bool() const { return value_.has_value(); }  ///< whether there is a value

    /// Empty if there is a value.
    const std::string& error() const { return error_; }

    /// Without a value, each of these is that ParseError.
    T& value() & { return value_or_fail(*this); }
    const T& value() const& { return value_or_fail(*this); }
    T value() && { return std::move(value()); }
    T& operator*() & { return value(); }
    const T& operator*() const& { return value(); }
    T operator*() && { return std::move(value()); }
    T* operator->() { return &value(); }
    const T* operator->() const { return &value(); }

private:
    template <class Self>
    static auto& value_or_fail(Self& self) {
        if (!self.value_) detail::fail<ParseError>(self.error_);
        return *self.value_;
    }

    std::optional<T> value_;
    std::string error_;
};

}  // namespace gridpuzzle
