#include "support/Touchscreen.h"

#include "formats/Files.h"

#include <QDir>

#include <X11/extensions/XI2.h>
#include <csignal>
#include <span>
#include <sys/prctl.h>
#include <xcb/xcb.h>
#include <xorg/xf86-input-inputtest-protocol.h>

namespace pottery
{
namespace
{

/// The size is that of the window which wlroots opens for a screen.
constexpr const char* configuration = R"(
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
    Option "DontVTSwitch" "on"
    Option "DontZap" "on"
EndSection
Section "Device"
    Identifier "none"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Screen"
    Identifier "glass"
    Device "none"
    SubSection "Display"
        Virtual 1024 768
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "touch"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "TouchCount" "12"
    Option "SocketPath" "%1/touch"
EndSection
Section "InputDevice"
    Identifier "keys"
    Driver "inputtest"
    Option "DeviceType" "Keyboard"
    Option "XkbOptions" "srvrkeys:none"
    Option "SocketPath" "%1/keys"
EndSection
Section "ServerLayout"
    Identifier "kiosk"
    Screen "glass"
    InputDevice "touch"
    InputDevice "keys" "CoreKeyboard"
EndSection
)";

using Connection = std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)>;

Connection connectTo(const QString& display)
{
    return {xcb_connect(qPrintable(display), nullptr), xcb_disconnect};
}

xcb_atom_t atomOf(const Connection& server, std::string_view name)
{
    const QScopedPointer<xcb_intern_atom_reply_t, QScopedPointerPodDeleter> reply(
        xcb_intern_atom_reply(server.get(), xcb_intern_atom(server.get(), 0, name.size(), name.data()), nullptr));
    return reply->atom;
}

template <class Event>
void send(QLocalSocket& device, xf86ITEventType type, Event event)
{
    event.header = {sizeof event, type};
    device.write(reinterpret_cast<const char*>(&event), sizeof event);
    device.waitForBytesWritten();
}

void awaitAnswer(QLocalSocket& device, qint64 size)
{
    while (device.bytesAvailable() < size) {
        if (!device.waitForReadyRead())
            throw std::runtime_error("Xorg does not answer");
    }
    device.skip(size);
}

void awaitDelivery(QLocalSocket& device)
{
    send(device, XF86IT_EVENT_WAIT_FOR_SYNC, xf86ITEventWaitForSync{});
    awaitAnswer(device, sizeof(xf86ITResponseSyncFinished));
}

} // namespace

Touchscreen::Touchscreen()
{
    writeFile(m_folder.filePath("xorg.conf"), QString(configuration).arg(m_folder.path()).toUtf8());
    QDir(m_folder.path()).mkdir("empty");
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_server.setStandardErrorFile(m_folder.filePath("errors"));
    // The Xorg on the PATH may be a wrapper that lets only a console's user start it.
    m_server.start("/usr/lib/xorg/Xorg",
                   {"-config", m_folder.filePath("xorg.conf"), "-configdir", m_folder.filePath("empty"), "-logfile",
                    m_folder.filePath("log"), "-displayfd", "1", "-noreset", "-novtswitch", "-sharevts", "-nolisten",
                    "tcp"});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(120'000))
            throw std::runtime_error("Xorg did not start: " + readBytes(m_folder.filePath("errors"), 1).toStdString());
    }
    m_display = ':' + m_server.readLine().trimmed();
    plugIn(m_glass, "touch");
    plugIn(m_keyboard, "keys");
    for (const char* name : {"WM_PROTOCOLS", "WM_DELETE_WINDOW", "_NET_WM_NAME", "UTF8_STRING"})
        atomOf(connectTo(m_display), name); // wlroots expects a window manager to have made them
}

Touchscreen::~Touchscreen()
{
    m_server.terminate();
    m_server.waitForFinished();
}

void Touchscreen::plugIn(QLocalSocket& device, const QString& name)
{
    device.connectToServer(m_folder.filePath(name));
    device.waitForConnected();
    send(device, XF86IT_EVENT_CLIENT_VERSION,
         xf86ITEventClientVersion{{}, XF86IT_PROTOCOL_VERSION_MAJOR, XF86IT_PROTOCOL_VERSION_MINOR});
    awaitAnswer(device, sizeof(xf86ITResponseServerVersion));
}

void Touchscreen::hold(const QMap<int, QPointF>& fingers)
{
    constexpr double axisEnd = 0xffff;
    QMap<int, QPointF> all = m_down;
    all.insert(fingers);
    for (const auto& [finger, place] : all.asKeyValueRange()) {
        xf86ITEventTouch touch{.touchid = static_cast<uint32_t>(finger)};
        touch.touch_type = !fingers.contains(finger) ? XI_TouchEnd
                           : m_down.contains(finger) ? XI_TouchUpdate
                                                     : XI_TouchBegin;
        touch.valuators = {.mask = {0b11}, .valuators = {place.x() * axisEnd, place.y() * axisEnd}};
        send(m_glass, XF86IT_EVENT_TOUCH, touch);
    }
    m_down = fingers;
    awaitDelivery(m_glass);
}

void Touchscreen::lowerNewestScreen() const
{
    const Connection server = connectTo(m_display);
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server.get())).data->root;
    std::free(
        xcb_request_check(server.get(), xcb_circulate_window_checked(server.get(), XCB_CIRCULATE_LOWER_HIGHEST, root)));
}

void Touchscreen::unplug(int most) const
{
    // To wlroots a screen is a window, and closing that unplugs it.
    const Connection server = connectTo(m_display);
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server.get())).data->root;
    const QScopedPointer<xcb_query_tree_reply_t, QScopedPointerPodDeleter> tree(
        xcb_query_tree_reply(server.get(), xcb_query_tree(server.get(), root), nullptr));
    for (const xcb_window_t window :
         std::span(xcb_query_tree_children(tree.get()), std::min<int>(most, tree->children_len))) {
        xcb_client_message_event_t close{XCB_CLIENT_MESSAGE, 32, 0, window, atomOf(server, "WM_PROTOCOLS")};
        close.data.data32[0] = atomOf(server, "WM_DELETE_WINDOW");
        const auto sent = xcb_send_event_checked(server.get(), 0, window, 0, reinterpret_cast<const char*>(&close));
        std::free(xcb_request_check(server.get(), sent));
    }
}

void Touchscreen::chord(const QList<int>& keys)
{
    constexpr int firstKeyCode = 8;
    for (const int key : keys)
        send(m_keyboard, XF86IT_EVENT_KEY, xf86ITEventKey{{}, firstKeyCode + key, 1});
    for (auto key = keys.rbegin(); key != keys.rend(); ++key)
        send(m_keyboard, XF86IT_EVENT_KEY, xf86ITEventKey{{}, firstKeyCode + *key, 0});
    awaitDelivery(m_keyboard);
}

} // namespace pottery
