#include "engine/core/bits.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/histogram.hpp"
#include "engine/core/text.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

struct Sample {
    std::int32_t number = 0;
    bool flag = false;
    std::string name;
    std::vector<std::variant<glm::ivec3, Bytes>> items;

    bool operator==(const Sample&) const = default;
    static auto fields(auto& self) { return std::tie(self.number, self.flag, self.name, self.items); }
};

TEST_CASE("values survive encoding and every cut is noticed") {
    Dice dice(1);
    for (int round = 0; round < 200; ++round) {
        const Sample sample{dice.between(INT32_MIN, INT32_MAX),
                            dice.one_in(2),
                            "Zoë",
                            {dice.cell(world_cells), dice.bytes(dice.between(0, 200))}};
        const Bytes bytes = encode(sample);
        CHECK(decode<Sample>(bytes) == sample);
        CHECK_FALSE(
            decode<Sample>(ByteView(bytes).first(dice.between(0, static_cast<int>(bytes.size()) - 1))));
    }
}

TEST_CASE("a forged length or a number that does not fit is refused") {
    CHECK_FALSE(decode<std::vector<int>>(encode(std::uint64_t{1} << 60)));
    CHECK_FALSE(decode<std::uint8_t>(encode(256U)));
    CHECK_FALSE(decode<bool>(encode(2U)));
    CHECK_FALSE(decode<std::variant<int, bool>>(Bytes{2}));
    CHECK_FALSE(decode<int>(Bytes{1, 1}));
}

TEST_CASE("signed numbers survive a bit stream and zero takes one bit") {
    Dice dice(2);
    std::vector<std::int64_t> numbers(500);
    BitWriter writer;
    for (std::int64_t& number : numbers)
        writer.write_signed(number = dice.between(INT32_MIN, INT32_MAX) >> dice.between(0, 31));
    const Bytes written = writer.finish();
    BitReader reader(written);
    for (const std::int64_t number : numbers) CHECK(reader.read_signed() == number);
    CHECK(reader.ok());
    reader.read(9);
    CHECK_FALSE(reader.ok());

    BitWriter zeros;
    for (int i = 0; i < 8; ++i) zeros.write_signed(0);
    CHECK(zeros.finish().size() == 1);
}

TEST_CASE("unpacking stops at its limit") {
    const Bytes plain(1 << 22);
    CHECK(must(decompress(compress(plain), plain.size())) == plain);
    CHECK_MENTIONS(error_of(decompress(compress(plain), 1 << 20)), "over 1 MiB");
    CHECK_FALSE(decompress({}, 100));
}

TEST_CASE("printable text keeps every script and drops escapes") {
    CHECK(printable("Zoë Иван 李") == "Zoë Иван 李");
    CHECK(printable("a\x1b[31m\nb\xc2\x9b") == "a[31mb");
    CHECK(printable("李李李", 2) == "李李");
    CHECK(printable("ok\xff\xfe") == "ok");
}

TEST_CASE("only whole finite numbers and six-digit colours parse") {
    CHECK(parse_number("-1.5") == -1.5);
    CHECK(parse_number("+2") == 2);
    for (const char* bad : {"", "abc", "2x", "nan", "inf", "1e999", "+-1", "1 2"})
        CHECK_FALSE(parse_number(bad));
    CHECK(parse_colour("#FFcc7f") == Rgb{0xffcc7f});
    for (const char* bad : {"ffcc7f", "#fff", "#gggggg", "#-12345", "#ffcc7f0"})
        CHECK_FALSE(parse_colour(bad));
}

TEST_CASE("a failed write leaves nothing behind") {
    const TemporaryFolder folder;
    write_text(folder / "taken/inside", "kept");
    CHECK_MENTIONS(error_of(write_file_safely(folder / "taken", bytes_of("new"))), "cannot write");
    CHECK(must(read_text_file(folder / "taken/inside")) == "kept");
    CHECK(list_files(folder.path(), ".tmp").empty());
}

TEST_CASE("a file past the limit is refused unread") {
    const TemporaryFolder folder;
    write_text(folder / "huge", "");
    std::filesystem::resize_file(folder / "huge", largest_file_bytes + 1);
    CHECK_MENTIONS(error_of(read_file(folder / "huge")), "256 MiB");
}

TEST_CASE("a histogram gives percentiles of what came after a copy") {
    TimeHistogram times;
    CHECK(times.milliseconds_at(0.5) == 0);
    times.add(1h);
    const TimeHistogram earlier = times;
    for (int ms = 1; ms <= 200; ++ms) times.add(1ms * ms);
    CHECK(times.since(earlier).milliseconds_at(0.5) == doctest::Approx(100).epsilon(0.01));
    CHECK(times.since(earlier).milliseconds_at(0.99) == doctest::Approx(198).epsilon(0.01));
}

}  // namespace
}  // namespace cinder
