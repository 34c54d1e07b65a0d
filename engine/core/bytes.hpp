// Values to bytes and back. A struct lists its members once, for both directions:
//
//     static auto fields(auto& self) { return std::tie(self.name, self.score); }
//
// Integers are LEB128 (zigzag if signed); lists and strings start with their length.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include <glm/glm.hpp>

namespace cinder {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

constexpr std::uint64_t zigzag(std::int64_t value) {
    return (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
}

constexpr std::int64_t unzigzag(std::uint64_t code) {
    return static_cast<std::int64_t>(code >> 1) ^ -static_cast<std::int64_t>(code & 1);
}

template <class T>
concept HasFields = requires(T& value) { T::fields(value); };

template <class T>
concept ByteString = std::same_as<T, Bytes> || std::same_as<T, std::string>;

// An enum says which value is its last through a function last_of(E) beside it.
template <class T>
concept BoundedEnum = std::is_enum_v<T> && requires(T value) { last_of(value); };

class ByteWriter {
public:
    Bytes bytes;

    template <std::integral T>
    void write(T value) {
        auto code = std::signed_integral<T> ? zigzag(static_cast<std::int64_t>(value))
                                            : static_cast<std::uint64_t>(value);
        for (; code >= 0x80; code >>= 7) bytes.push_back(static_cast<std::uint8_t>(code | 0x80));
        bytes.push_back(static_cast<std::uint8_t>(code));
    }
    template <ByteString T>
    void write(const T& string) {
        write(string.size());
        bytes.insert(bytes.end(), string.begin(), string.end());
    }
    template <class T>
        requires(!ByteString<std::vector<T>>)
    void write(const std::vector<T>& list) {
        write(list.size());
        for (const T& item : list) write(item);
    }
    template <class... T>
    void write(const std::variant<T...>& choice) {
        write(choice.index());
        std::visit([this](const auto& value) { this->write(value); }, choice);
    }
    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }
    template <HasFields T>
    void write(const T& record) {
        std::apply([this](const auto&... field) { (this->write(field), ...); }, T::fields(record));
    }
    void write(BoundedEnum auto value) { write(static_cast<std::size_t>(value)); }
    void write(std::same_as<double> auto value) { write(std::bit_cast<std::uint64_t>(value)); }

    void write(glm::ivec3 vector) {
        for (int axis = 0; axis < 3; ++axis) write(vector[axis]);
    }
};

// Reads bytes that nobody vouches for. After the first fault, ok() is false and values are harmless.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : rest_(bytes) {}

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    template <std::integral T>
    void read(T& value) {
        const std::uint64_t code = read_code();
        if constexpr (std::signed_integral<T>) {
            value = static_cast<T>(unzigzag(code));
            ok_ &= value == unzigzag(code);
        } else {
            value = static_cast<T>(code);
            ok_ &= static_cast<std::uint64_t>(value) == code;
        }
    }
    template <ByteString T>
    void read(T& string) {
        const std::size_t size = read_length();
        string.assign(rest_.data(), rest_.data() + size);
        rest_ = rest_.subspan(size);
    }
    template <class T>
        requires(!ByteString<std::vector<T>>)
    void read(std::vector<T>& list) {
        list.clear();
        for (std::size_t left = read_length(); left > 0 && ok_; --left) read(list.emplace_back());
    }
    template <class... T>
    void read(std::variant<T...>& choice) {
        const std::uint64_t wanted = read_code();
        ok_ &= wanted < sizeof...(T);
        std::uint64_t index = 0;
        ((index++ == wanted ? read(choice.template emplace<T>()) : void()), ...);
    }
    template <class T>
    void read(std::optional<T>& value) {
        bool is_there = false;
        read(is_there);
        is_there ? read(value.emplace()) : value.reset();
    }
    template <HasFields T>
    void read(T& record) {
        std::apply([this](auto&... field) { (this->read(field), ...); }, T::fields(record));
    }
    template <BoundedEnum T>
    void read(T& value) {
        const std::uint64_t code = read_code();
        ok_ &= code <= static_cast<std::uint64_t>(last_of(T()));
        value = ok_ ? static_cast<T>(code) : T();
    }
    void read(double& value) {
        value = std::bit_cast<double>(read_code());
        ok_ &= std::isfinite(value);
        if (!ok_) value = 0;
    }

    void read(glm::ivec3& vector) {
        for (int axis = 0; axis < 3; ++axis) read(vector[axis]);
    }

private:
    std::uint64_t read_code() {
        std::uint64_t code = 0;
        for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
            const std::uint64_t byte = rest_.front();
            rest_ = rest_.subspan(1);
            code |= (byte & 0x7f) << shift;
            if (byte < 0x80) return code;
        }
        ok_ = false;
        return 0;
    }

    // Every item takes a byte at least, which bounds what a forged length can make us allocate.
    std::size_t read_length() {
        const std::uint64_t length = read_code();
        ok_ &= length <= rest_.size();
        return ok_ ? length : 0;
    }

    ByteView rest_;
    bool ok_ = true;
};

template <class T>
Bytes encode(const T& value) {
    ByteWriter writer;
    writer.write(value);
    return std::move(writer.bytes);
}

// Empty unless the bytes hold exactly one well-formed T.
template <class T>
std::optional<T> decode(ByteView bytes) {
    ByteReader reader(bytes);
    T value{};
    reader.read(value);
    if (!reader.ok() || !reader.at_end()) return std::nullopt;
    return value;
}

}  // namespace cinder
