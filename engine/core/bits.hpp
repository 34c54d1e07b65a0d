// Bit streams, for data in which most numbers are zero or small.
#pragma once

#include <bit>
#include <utility>

#include "engine/core/bytes.hpp"

namespace cinder {

class BitWriter {
public:
    // Up to 56 bits.
    void write(std::uint64_t value, int bits) {
        spare_ |= (value & ((std::uint64_t{1} << bits) - 1)) << spare_bits_;
        for (spare_bits_ += bits; spare_bits_ >= 8; spare_bits_ -= 8, spare_ >>= 8)
            bytes_.push_back(static_cast<std::uint8_t>(spare_));
    }

    // Exponential Golomb: n takes about 2 log2(n) bits, and zero one. Each of `plain_bits` adds a bit to
    // small numbers and saves one on large ones.
    void write_signed(std::int64_t value, int plain_bits = 0) {
        const std::uint64_t code = zigzag(value) + (std::uint64_t{1} << plain_bits);
        const int extra_bits = 63 - std::countl_zero(code);
        write(std::uint64_t{1} << (extra_bits - plain_bits), extra_bits - plain_bits + 1);
        write(code, extra_bits);
    }

    [[nodiscard]] std::size_t whole_bytes() const { return bytes_.size(); }
    Bytes finish() {
        write(0, 7);
        return std::move(bytes_);
    }

private:
    Bytes bytes_;
    std::uint64_t spare_ = 0;
    int spare_bits_ = 0;
};

// Past the end it reads zeros, and ok() turns false.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    [[nodiscard]] bool ok() const { return ok_; }

    std::uint64_t read(int bits) {
        for (; spare_bits_ < bits && !bytes_.empty(); spare_bits_ += 8, bytes_ = bytes_.subspan(1))
            spare_ |= std::uint64_t{bytes_.front()} << spare_bits_;
        ok_ &= spare_bits_ >= bits;
        if (!ok_) return 0;
        spare_bits_ -= bits;
        return std::exchange(spare_, spare_ >> bits) & ((std::uint64_t{1} << bits) - 1);
    }

    std::int64_t read_signed(int plain_bits = 0) {
        constexpr int most_extra_bits = 40;
        int extra_bits = plain_bits;
        while (ok_ && read(1) == 0) ok_ &= ++extra_bits <= most_extra_bits;
        return ok_ ? unzigzag(((std::uint64_t{1} << extra_bits) | read(extra_bits)) -
                              (std::uint64_t{1} << plain_bits))
                   : 0;
    }

private:
    ByteView bytes_;
    std::uint64_t spare_ = 0;
    int spare_bits_ = 0;
    bool ok_ = true;
};

}  // namespace cinder
