#include "tests/support/file_drop.hpp"

#include <cstring>
#include <thread>

#include <xcb/xcb.h>

#include "engine/core/time.hpp"

namespace cinder {
namespace {

template <class T>
using Freed = std::unique_ptr<T, decltype(&std::free)>;

std::string uri_of(const Path& file) {
    std::string uri = "file://";
    for (const char letter : file.string())
        uri += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    return uri + "\r\n";
}

}  // namespace

bool drop_file(const std::string& display, std::uint64_t window, const Path& file) {
    const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> owned(
        xcb_connect(display.c_str(), nullptr), xcb_disconnect);
    xcb_connection_t* link = owned.get();
    if (xcb_connection_has_error(link) != 0) return false;
    const auto atom = [&](std::string_view name) {
        const auto asked = xcb_intern_atom(link, 0, static_cast<std::uint16_t>(name.size()), name.data());
        return Freed<xcb_intern_atom_reply_t>(xcb_intern_atom_reply(link, asked, nullptr), std::free)->atom;
    };
    const auto target = static_cast<xcb_window_t>(window);
    const xcb_window_t source = xcb_generate_id(link);
    const auto send = [&](const auto& event) {
        std::array<char, 32> bytes{};
        std::memcpy(bytes.data(), &event, sizeof event);
        xcb_send_event(link, 0, target, 0, bytes.data());
        xcb_flush(link);
    };
    const auto tell = [&](std::string_view what, xcb_client_message_data_t data) {
        send(xcb_client_message_event_t{XCB_CLIENT_MESSAGE, 32, 0, target, atom(what), data});
    };

    xcb_create_window(link, 0, source, target, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, nullptr);
    xcb_set_selection_owner(link, source, atom("XdndSelection"), XCB_CURRENT_TIME);
    constexpr std::uint32_t version = 5 << 24;
    tell("XdndEnter", {.data32 = {source, version, atom("text/uri-list")}});
    tell("XdndPosition", {.data32 = {source, 0, 0, 0, atom("XdndActionCopy")}});
    tell("XdndDrop", {.data32 = {source}});

    for (const Time deadline = Clock::now() + 10s; Clock::now() < deadline;
         std::this_thread::sleep_for(5ms)) {
        const Freed<xcb_generic_event_t> event(xcb_poll_for_event(link), std::free);
        const int type = event ? event->response_type & 0x7f : 0;
        if (type == XCB_CLIENT_MESSAGE &&
            reinterpret_cast<xcb_client_message_event_t&>(*event).type == atom("XdndFinished"))
            return true;
        if (type != XCB_SELECTION_REQUEST) continue;
        const auto& asked = reinterpret_cast<xcb_selection_request_event_t&>(*event);
        const std::string uri = uri_of(file);
        xcb_change_property(link, XCB_PROP_MODE_REPLACE, target, asked.property, asked.target, 8,
                            static_cast<std::uint32_t>(uri.size()), uri.data());
        send(xcb_selection_notify_event_t{XCB_SELECTION_NOTIFY, 0, 0, asked.time, target, asked.selection,
                                          asked.target, asked.property});
    }
    return false;
}

}  // namespace cinder
