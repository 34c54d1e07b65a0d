#include "engine/console/basic_commands.hpp"
#include "engine/console/completion.hpp"
#include "engine/console/script.hpp"
#include "engine/console/settings_file.hpp"
#include "engine/core/text.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

struct Desk {
    double power = 1;
    int count = 3;
    bool lit = true;
    Variables variables = {number_variable("char.power", power, {0, 10}, "Power."),
                           number_variable("bots.count", count, {0, 8}, "Count."),
                           switch_variable("lamp.lit", lit, "Lit.")};
    Time now;
    Console console;
    std::string replies;
    Script script{console, [this](const Reply& reply) { replies += reply_text(reply) + "\n"; }};

    Desk() {
        console.add_variables(variables);
        add_basic_commands(console, [this] { return now; }, [this] { replies += "quitting\n"; });
        console.add_command("go", "X Y Z [#RRGGBB]", "Goes.",
                            [](glm::ivec3 cell, std::optional<Rgb> tint) -> Reply {
                                return fmt::format("{} {}", cell.z, tint.has_value());
                            });
    }

    std::string run(std::string_view lines) {
        script.add_lines(lines);
        script.advance(10s);
        return std::exchange(replies, "");
    }
};

TEST_CASE("a line splits into statements and words") {
    const std::vector<Statement> jump = {{"char.jumppow", {"2"}}};
    for (const char* line : {"char.jumppow 2", "char.jumppow = 2", "Char.JumpPow=2",
                             "\tchar.jumppow\t=2 ;; // note; quit\r", "char.jumppow \"2\""}) {
        CHECK(must(parse_line(line)) == jump);
    }
    CHECK(must(parse_line("echo \"a; b // c\" #fff \"\" = ; x")) ==
          std::vector<Statement>{{"echo", {"a; b // c", "#fff", "", "="}}, {"x"}});
    CHECK(must(parse_line("  # quit")).empty());
    CHECK_MENTIONS(error_of(parse_line("quit; echo \"open")), "quotation mark");
    CHECK_MENTIONS(error_of(parse_line("= 3")), "name");
    CHECK_MENTIONS(error_of(parse_line("x =")), "value");
    CHECK(parse_line(std::string(longest_line_bytes, 'x')));
    CHECK_MENTIONS(error_of(parse_line(std::string(longest_line_bytes + 1, 'x'))), "4096 bytes");
}

TEST_CASE_FIXTURE(Desk, "a bad value is refused with the range and the old one stays") {
    CHECK(run("char.power = 2.5; char.power") == "char.power = 2.5\nchar.power = 2.5\n");
    for (const std::string bad : {"abc", "2x", "nan", "1e99", "-1", "10.1", "1 2"}) {
        CHECK_MENTIONS(run("char.power " + bad), "error: char.power must be a number from 0 to 10");
    }
    CHECK_MENTIONS(run("bots.count 1.5"), "whole number from 0 to 8");
    CHECK(power == 2.5);
    CHECK(run("reset char.power; toggle lamp.lit") == "char.power = 1\nlamp.lit = false\n");
}

TEST_CASE_FIXTURE(Desk, "words that do not fit a command are named with its usage") {
    CHECK(run("go 1 2 -3; go = 1 2 3 #ffffff") == "-3 false\n3 true\n");
    CHECK_FALSE(script.any_failed());
    CHECK(run("go 1 2") == "error: a value is missing; use: go X Y Z [#RRGGBB]\n");
    CHECK_MENTIONS(run("go 1 2 3.5"), "\"3.5\" is not a whole number");
    CHECK_MENTIONS(run("go 1 2 3 red"), "\"red\" is not a colour");
    CHECK_MENTIONS(run("go 1 2 3 #ffffff 5"), "too many");
    CHECK_MENTIONS(run("power"), "did you mean char.power?");
    CHECK(script.any_failed());
}

TEST_CASE_FIXTURE(Desk, "a script goes on after an error and waits and stops at quit") {
    CHECK_MENTIONS(run("nonsense; echo one; wait 2\necho two; quit; echo three"), "\none\n");
    now += 1999ms;
    CHECK(run("").empty());
    now += 1ms;
    CHECK(run("") == "two\nquitting\n");
    CHECK(run("").empty());
}

TEST_CASE_FIXTURE(Desk, "a line from a stream runs when its end arrives") {
    script.add_stream("echo a\necho ");
    CHECK(run("") == "a\n");
    script.add_stream("b\n");
    CHECK(run("") == "b\n");
}

TEST_CASE_FIXTURE(Desk, "completion puts names that start with the text first") {
    const std::vector<Listing> matches = console.complete("CH");
    REQUIRE(matches.size() == 3);
    CHECK(matches[1].heading() == "char.power = 1");
    CHECK(matches[2].heading() == "echo TEXT");
    CHECK_MENTIONS(run("help char.power"), "from 0 to 10; the default is 1");
}

TEST_CASE_FIXTURE(Desk, "settings load as typed and a save keeps everything else") {
    const TemporaryFolder folder;
    const Path path = folder / "settings.cfg";
    write_text(
        path,
        "\xef\xbb\xbf# mine\r\nCHAR.POWER\t4 // strong\r\nunknown 1\r\nbots.count 99\r\nlamp.lit = off");
    const auto complaints =
        load_statements(path, [&](const Statement& statement) { return set_variable(statement, variables); });
    CHECK(power == 4);
    CHECK(count == 3);
    CHECK_FALSE(lit);
    REQUIRE(complaints.size() == 2);
    CHECK_MENTIONS(complaints[1], "settings.cfg line 4: bots.count must be");

    power = 5;
    must(save_setting(path, variables[0]));
    CHECK(must(read_text_file(path)) ==
          "# mine\r\nchar.power = 5  // strong\r\nunknown 1\r\nbots.count 99\r\nlamp.lit = off\r\n");
}

TEST_CASE_FIXTURE(Desk, "arithmetic and a decimal comma are understood") {
    CHECK(run("char.power += 0.1; char.power+=0,2; char.power *=2; char.power-= 2.6") ==
          "char.power = 1.1\nchar.power = 1.3\nchar.power = 2.6\nchar.power = 0\n");
    CHECK(run("bots.count *= 1.5; char.power 0,125") == "bots.count = 5\nchar.power = 0.125\n");
    for (const std::string bad : {"-= 1", "+= x", "1,000", "1,", "1,5,2", "1.5,2"})
        CHECK_MENTIONS(run("char.power " + bad), "from 0 to 10");
    CHECK_MENTIONS(run("lamp.lit += 1"), "true or false");
    CHECK_MENTIONS(run("changed"), "char.power = 0.125");
    CHECK_MENTIONS(run("pwoer 2"), "there is no");
    CHECK_MENTIONS(run("char.pwoer 2"), "did you mean char.power?");
}

TEST_CASE_FIXTURE(Desk, "an alias runs its line and one that calls itself is refused once") {
    run(R"(alias Twice "echo a; echo"; alias plain echo "x; y"; alias loop "loop; loop")");
    CHECK(run("twice b; plain; echo c") == "a\nb\nx; y\nc\n");
    const std::string refusal = run("loop; echo after");
    CHECK_MENTIONS(refusal, "past the limit of 16");
    CHECK(split_lines(refusal).size() == 2);
    CHECK(refusal.ends_with("after\n"));
    CHECK_MENTIONS(run("alias echo quit"), "already");
    CHECK_MENTIONS(run("alias char.speed quit"), "no dot");
    for (const std::string line : {"admin.login x", "server.password x", "bind j global.connect host x"})
        CHECK_MENTIONS(run("alias secret " + line), "no password");
    CHECK(run(R"(alias greet "echo ""a; b"""; greet)") == R"(alias greet "echo ""a; b""")"
                                                          "\na; b\n");

    CHECK_MENTIONS(run("unalias twice; twice"), "there is no command");
}

TEST_CASE_FIXTURE(Desk, "exec runs a file as people type it and names a bad line") {
    const TemporaryFolder folder;
    console.set_script_folder(folder.path());
    write_text(folder / "fun.cfg",
               "\xef\xbb\xbf"
               "CHAR.power\t=\t2,5\r\n\r\nnonsense\r\nwait 1\r\nLamp.Lit NO");
    CHECK_MENTIONS(run("exec fun; echo done"), "fun.cfg line 3: there is no command");
    now += 1s;
    CHECK(run("") == "lamp.lit = false\ndone\n");
    CHECK(power == 2.5);
    write_text(folder / "self.cfg", "exec self\nexec self");
    CHECK(split_lines(run("exec self")).size() == 1);
    CHECK_MENTIONS(run("exec missing"), "missing");
}

TEST_CASE_FIXTURE(Desk, "completion follows the usage of a command") {
    const TemporaryFolder folder;
    write_text(folder / "deep/notes.cfg", "");
    console.add_command("open", "LEVEL [fast|slow]", "Opens.", [](const RestOfLine&) { return Reply(); });
    Completer completer(console);
    completer.add_source("LEVEL", [] { return std::vector<std::string>{"old Tower", "tower", "yard"}; });
    const auto options = [&](const std::string& typed) {
        std::string names;
        for (const Listing& option : completer.complete(typed).options) names += option.name + ",";
        return names;
    };
    CHECK(options("echo x; open TO") == "tower,old Tower,");
    CHECK(options(R"(open "old Tower" s)") == "slow,fast,");
    CHECK(options("lamp.lit = t") == "true,");
    CHECK(options("toggle amp") == "lamp.lit,");
    CHECK(options(R"(alias x "open y)") == "yard,");
    CHECK(options("exec " + folder / "d") == folder / "deep/,");
    CHECK(completer.complete(R"(quit; open "old T)").start == 11);
    CHECK(must(completer.complete("char.power 1").subject).domain.range.most == 10);
}

}  // namespace
}  // namespace cinder
