// A vector for plain values. Each type of std::vector costs a compiler a hundred functions, and the engine needs
// thirty. Unlike std::vector<bool>, it can also give out a `bool&`.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <cstring>

namespace gridpuzzle::detail {

template <class T>
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::size_t count) : values_(new T[count]()), count_(count), room_(count) {}

    Buffer(std::size_t count, T fill) : values_(new T[count]), count_(count), room_(count) {
        for (T& value : *this) value = fill;
    }

    Buffer(const Buffer& other) { *this = other; }
    Buffer(Buffer&& other) noexcept { swap(other); }
    ~Buffer() { delete[] values_; }

    Buffer& operator=(const Buffer& other) {
        if (this != &other && count_ + other.count_ != 0) assign(other, other.count_);
        return *this;
    }

    Buffer& operator=(Buffer&& other) noexcept {
        Buffer(std::move(other)).swap(*this);
        return *this;
    }

    std::size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }
    T* data() { return values_; }
    const T* data() const { return values_; }
    T* begin() { return values_; }
    T* end() { return values_ + count_; }
    const T* begin() const { return values_; }
    const T* end() const { return values_ + count_; }
    T& operator[](std::size_t i) { return values_[i]; }
    const T& operator[](std::size_t i) const { return values_[i]; }
    T& back() { return values_[count_ - 1]; }

    /// New values are unspecified.
    void resize(std::size_t count) {
        if (count > room_) assign(*this, count + count_ + 8);
        count_ = count;
    }

    void push_back(T value) { resize(count_ + 1), back() = value; }
    void pop_back() { --count_; }
    void clear() { count_ = 0; }

private:
    void swap(Buffer& other) noexcept {
        std::swap(values_, other.values_);
        std::swap(count_, other.count_);
        std::swap(room_, other.room_);
    }

    GRIDPUZZLE_NOINLINE void assign(const Buffer& source, std::size_t room) {
        T* const values = room > room_ ? new T[room] : values_;
        if (source.count_ != 0) std::memcpy(values, source.values_, source.count_ * sizeof(T));
        if (room > room_) delete[] std::exchange(values_, values), room_ = room;
        count_ = source.count_;
    }

    T* values_ = nullptr;
    std::size_t count_ = 0;
    std::size_t room_ = 0;
};

}  // namespace gridpuzzle::detail
