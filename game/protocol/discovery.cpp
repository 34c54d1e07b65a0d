#include "game/protocol/discovery.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/net/host.hpp"
#include "game/level/level_store.hpp"

namespace cinder {
namespace {

template <class Message>
Bytes encode_stray(std::string_view tag, const Message& message) {
    const std::string head = fmt::format("{}{}", stray_prefix, tag);
    ByteWriter writer{Bytes(head.begin(), head.end())};
    writer.write(message);
    return writer.bytes;
}

template <class Message>
std::optional<Message> decode_stray(std::string_view tag, ByteView bytes) {
    const std::string head = fmt::format("{}{}", stray_prefix, tag);
    if (!as_text(bytes).starts_with(head)) return std::nullopt;
    ByteReader reader(bytes.subspan(head.size()));
    Message message;
    reader.read(message);
    return reader.ok() ? std::optional(message) : std::nullopt;
}

constexpr std::string_view probe_tag = "cinder?";
constexpr std::string_view card_tag = "cinder!";

}  // namespace

Bytes encode_probe(const Probe& probe) {
    Bytes bytes = encode_stray(probe_tag, probe);
    bytes.resize(largest_datagram_bytes);
    return bytes;
}

std::optional<Probe> decode_probe(ByteView bytes) {
    return decode_stray<Probe>(probe_tag, bytes);
}

std::optional<Bytes> encode_card(ServerCard card, std::size_t most_bytes) {
    std::size_t size = encode_stray(card_tag, card).size();
    for (; size > most_bytes && !card.players.empty(); card.players.pop_back())
        size -= encode(card.players.back()).size();
    return size <= most_bytes ? std::optional(encode_stray(card_tag, card)) : std::nullopt;
}

std::optional<ServerCard> decode_card(ByteView bytes) {
    std::optional<ServerCard> card = decode_stray<ServerCard>(card_tag, bytes);
    if (!card) return std::nullopt;
    card->name = printable(card->name, longest_server_name);
    card->level = printable(card->level, longest_level_name);
    card->mode = printable(card->mode, 16);
    for (ListedPlayer& player : card->players) player.name = printable(player.name, longest_player_name);
    return card;
}

std::string to_json(const FoundServer& server) {
    using Json = nlohmann::ordered_json;
    const ServerCard& card = server.card;
    Json players = Json::array();
    for (const ListedPlayer& player : card.players)
        players.push_back({{"name", player.name},
                           {"kills", player.kills},
                           {"deaths", player.deaths},
                           {"ping_ms", player.ping_ms}});
    return Json{{"name", card.name},
                {"address", server.address.text()},
                {"level", card.level},
                {"mode", card.mode},
                {"locked", card.is_locked},
                {"compatible", card.version == protocol_version},
                {"ping_ms", server.ping_ms},
                {"player_count", card.player_count},
                {"max_players", card.most_players},
                {"players", players}}
        .dump();
}

}  // namespace cinder
