// What a reader gives where exceptions are off, or not wanted.
#pragma once

#include <gridpuzzle/error.hpp>

namespace gridpuzzle {

namespace detail {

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

    explicit operator bool() const { return value_.has_value(); }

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
