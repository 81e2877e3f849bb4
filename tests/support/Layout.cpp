#include "support/Layout.h"

#include "input/Keypad.h"
#include "support/RunningKiosk.h"

#include <QAccessible>
#include <QFontMetricsF>
#include <QRegularExpression>

namespace pottery
{
namespace
{

bool isButton(const QQuickItem* item)
{
    return item->inherits("QQuickAbstractButton");
}

QString nameOf(const QQuickItem* item)
{
    return '"' + item->property("text").toString().left(40) + '"';
}

double opacityOf(const QQuickItem* item)
{
    return item == nullptr ? 1 : item->opacity() * opacityOf(item->parentItem());
}

QList<QQuickItem*> textsAndButtons(QQuickWindow& window)
{
    QList<QQuickItem*> items = Keypad::uncovered(window.contentItem());
    items.removeIf([](const QQuickItem* item) {
        const bool isText = item->inherits("QQuickText") && !item->property("text").toString().isEmpty();
        return opacityOf(item) == 0 || !(isText || isButton(item));
    });
    return items;
}

/// What a button or the letters of a text cover in the window.
QRectF placeOf(const QQuickItem* item)
{
    if (isButton(item))
        return item->mapRectToScene(item->boundingRect());
    const auto number = [&](const char* name) { return item->property(name).toDouble(); };
    const QSizeF size(number("contentWidth"), number("contentHeight"));
    const double top = number("topPadding");
    const int across = item->property("effectiveHorizontalAlignment").toInt();
    const double left = (item->width() - size.width()) * (across == Qt::AlignLeft    ? 0
                                                          : across == Qt::AlignRight ? 1
                                                                                     : 0.5);
    const bool isCentred = item->property("verticalAlignment").toInt() == Qt::AlignVCenter;
    // A line's box has empty space over and under its letters.
    const double leading = 0.15 * size.height() / number("lineCount");
    return item->mapRectToScene(
        QRectF({left, isCentred ? (item->height() - size.height()) / 2 : top}, size).adjusted(0, leading, 0, -leading));
}

bool breaksAWord(const QQuickItem* text)
{
    // Chinese and Japanese may break anywhere.
    static const QRegularExpression word(R"([\p{Latin}\p{Cyrillic}\p{Arabic}]+)");
    if (text->property("fontSizeMode").toInt() != 0) // such text is too wide instead
        return false;
    const QFontMetricsF metrics(text->property("font").value<QFont>());
    for (const QRegularExpressionMatch& match : word.globalMatch(text->property("text").toString())) {
        if (metrics.horizontalAdvance(match.captured()) > text->width() + 2)
            return true;
    }
    return false;
}

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

QStringList layoutFaults(QQuickWindow& window)
{
    QStringList faults;
    const QList<QQuickItem*> items = textsAndButtons(window);
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QQuickItem* item = items[i];
        const QRectF place = placeOf(item).adjusted(1, 1, -1, -1);
        if (!QRectF({}, window.size()).contains(place))
            faults << nameOf(item) + " is off the screen";
        if (item->property("truncated").toBool() ||
            (!isButton(item) && item->property("contentWidth").toDouble() > item->width() + 2))
            faults << nameOf(item) + " is cut";
        if (!isButton(item) && breaksAWord(item))
            faults << nameOf(item) + " breaks a word";
        for (const QQuickItem* other : items.first(i)) {
            if (other->isAncestorOf(item) ? !placeOf(other).contains(place) : placeOf(other).intersects(place))
                faults << nameOf(item) + (other->isAncestorOf(item) ? " sticks out of " : " overlaps ") + nameOf(other);
        }
    }
    return faults;
}

QStringList buttonFaults(QQuickWindow& window, double leastPixels, double highest)
{
    QStringList faults;
    const QList<QQuickItem*> buttons = Keypad::buttons(window.contentItem());
    for (QQuickItem* button : buttons) {
        const QRectF place = placeOf(button);
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(button);
        if (std::min(place.width(), place.height()) < leastPixels - 0.01)
            faults << nameOf(button) + " is too small";
        if (place.top() < highest)
            faults << nameOf(button) + " is too high";
        if (accessible == nullptr || accessible->text(QAccessible::Name).isEmpty() ||
            accessible->role() == QAccessible::NoRole)
            faults << button->objectName() + " has no accessible name or role";
        if (keyRoutesFrom(button).size() != buttons.size())
            faults << "keys do not reach every button from " + nameOf(button);
    }
    return faults;
}

QStringList contrastFaults(QQuickWindow& window)
{
    QStringList faults;
    const QImage screen = window.grabWindow();
    for (const QQuickItem* text : textsAndButtons(window)) {
        if (isButton(text) || !text->isEnabled())
            continue;
        const QRect place = placeOf(text).toRect() & screen.rect();
        std::vector<double> behind;
        for (int y = place.top(); y <= place.bottom(); ++y) {
            for (int x = place.left(); x <= place.right(); ++x)
                behind.push_back(luminanceOf(screen.pixelColor(x, y)));
        }
        // Letters cover less than half of their box, so the median is the background.
        std::ranges::sort(behind);
        const double back = (behind.empty() ? 0 : behind[behind.size() / 2]) + 0.05;
        const double ink = luminanceOf(text->property("color").value<QColor>()) + 0.05;
        if (const double ratio = std::max(ink / back, back / ink); ratio < 4.5)
            faults << nameOf(text) + " has a contrast of " + QString::number(ratio, 'f', 1);
    }
    return faults;
}

} // namespace pottery
