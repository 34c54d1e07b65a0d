// Bit streams, for data in which most numbers are zero or small.
#pragma once

#include <bit>

#include "engine/core/bytes.hpp"

namespace cinder {

class BitWriter {
public:
    void write(std::uint64_t value, int bits) {
        for (int bit = 0; bit < bits; ++bit, ++size_bits_) {
            if (size_bits_ % 8 == 0) bytes_.push_back(0);
            bytes_.back() |= static_cast<std::uint8_t>(((value >> bit) & 1) << (size_bits_ % 8));
        }
    }

    // Exponential Golomb: zero takes one bit, and n takes about 2 log2(n).
    void write_signed(std::int64_t value) {
        const std::uint64_t code = zigzag(value) + 1;
        const int extra_bits = 63 - std::countl_zero(code);
        write(std::uint64_t{1} << extra_bits, extra_bits + 1);
        write(code, extra_bits);
    }

    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

private:
    Bytes bytes_;
    std::size_t size_bits_ = 0;
};

// Past the end it reads zeros, and ok() turns false.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    [[nodiscard]] bool ok() const { return ok_; }

    std::uint64_t read(int bits) {
        std::uint64_t value = 0;
        ok_ &= position_bits_ + bits <= bytes_.size() * 8;
        for (int bit = 0; bit < bits && ok_; ++bit, ++position_bits_) {
            value |= static_cast<std::uint64_t>((bytes_[position_bits_ / 8] >> (position_bits_ % 8)) & 1)
                     << bit;
        }
        return value;
    }

    std::int64_t read_signed() {
        constexpr int most_extra_bits = 40;
        int extra_bits = 0;
        while (ok_ && read(1) == 0) ok_ &= ++extra_bits <= most_extra_bits;
        return ok_ ? unzigzag(((std::uint64_t{1} << extra_bits) | read(extra_bits)) - 1) : 0;
    }

private:
    ByteView bytes_;
    std::size_t position_bits_ = 0;
    bool ok_ = true;
};

}  // namespace cinder
