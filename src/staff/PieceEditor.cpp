#include "staff/PieceEditor.h"

#include "collection/Palette.h"
#include "collection/Reader.h"
#include "formats/FormJson.h"
#include "formats/SettingRules.h"
#include "storage/SettingsStore.h"

#include <QPainter>

namespace pottery
{
namespace
{

ClaySettings wheelAt(const DataFolder& folder)
{
    return claySettingsOf(SettingsStore::valuesInUse(folder));
}

QPointF pointOfPlace(Vec2 place)
{
    return {place.x, place.y};
}

/// In a light line with a dark edge, so that it shows on any picture.
void strokeClearly(QPainter& painter, const QPolygonF& line, double width, QColor colour)
{
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 2 * width), QPen(colour, width)}) {
        painter.setPen(QPen(pen.brush(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
}

} // namespace

PieceEditor::PieceEditor(QObject* parent) : ContentEditor(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    m_pause.callOnTimeout(this, &PieceEditor::review);
}

void PieceEditor::trace(const QString& path)
{
    await([this, path, library = glazes().library(), wares = glazes().listed()](const std::stop_token& stop) {
        const Reading reading = traceApart(path, stop);
        PieceDraft draft = PieceDraft::traced(path, reading);
        if (draft.isFromPhotograph)
            draft.keys["ware"] =
                wareLike(paletteOf(unwrapped(draft.outline, draft.photographs())), *library, wares).toStdString();
        Messages remarks;
        for (const Message& remark : reading.refusal.isEmpty() ? reading.tracing.remarks : Messages{reading.refusal})
            remarks.append(QFileInfo(path).fileName() + ": " + remark);
        return [this, draft, remarks, refusal = reading.refusal] {
            takeUp(draft, remarks);
            if (!refusal.isEmpty())
                emit foundNoPot(remarks.front().text());
        };
    });
}

void PieceEditor::edit(PieceShelf* shelf, const QString& path)
{
    if (const int index = shelf->indexOfFile(path); index >= 0) {
        await([this, piece = shelf->library()->all()[index]](const std::stop_token&) {
            return [this, draft = PieceDraft::of(piece)] { takeUp(draft, {}); };
        });
    }
}

void PieceEditor::takeUp(const PieceDraft& draft, const Messages& remarks)
{
    forget();
    m_draft = draft;
    m_bench = std::make_shared<QTemporaryDir>();
    m_spot = topSpot() / 2;
    begin(draft.title, draft.label, remarks);
    review();
}

void PieceEditor::forget()
{
    m_pause.stop();
    m_draft = {};
    m_before.clear();
    m_pot.reset();
    m_bench.reset();
}

void PieceEditor::change(const std::function<void(PieceDraft&)>& make)
{
    constexpr size_t mostSteps = 100;
    if (m_draft.outline.empty())
        return;
    if (m_before.size() == mostSteps)
        m_before.pop_front();
    m_before.push_back(m_draft);
    make(m_draft);
    m_pause.start();
    emit changed();
}

void PieceEditor::undo()
{
    if (!canUndo())
        return;
    m_draft = m_before.back();
    m_before.pop_back();
    m_isDragging = false;
    m_pause.start();
    emit changed();
}

void PieceEditor::review()
{
    meanwhile([this, draft = m_draft, bench = m_bench, folder = folder(),
               library = glazes().library()](const std::stop_token&) {
        return [this, pot = potOfPiece(draft.writeInto(bench->path(), wheelAt(folder)), *library)] {
            if (std::exchange(m_pot, pot) != pot)
                emit potChanged();
        };
    });
}

Worker::Job PieceEditor::saving() const
{
    PieceDraft draft = m_draft;
    draft.label = label();
    return [draft, bench = m_bench, folder = folder()] {
        installPiece(folder, draft.writeInto(bench->path(), wheelAt(folder)), draft.original);
    };
}

void PieceEditor::show(Workpiece* workpiece) const
{
    if (m_pot)
        workpiece->setPot(*m_pot);
}

void PieceEditor::offer(GhostPotter* ghost) const
{
    if (m_pot)
        ghost->copy(*m_pot);
}

void PieceEditor::setHeight(int millimetres)
{
    const bool isFirst = m_draft.needsHeight;
    change([&](PieceDraft& draft) {
        draft.setHeight(std::clamp<double>(millimetres, PieceDraft::lowest, PieceDraft::tallest));
    });
    if (isFirst && m_before.size() == 1) { // there is no going back to having none
        m_before.clear();
        emit changed();
    }
}

void PieceEditor::widen(int way)
{
    change([&](PieceDraft& draft) {
        draft.push(draft.height() * m_spot / topSpot(), 0.02 * way * widestRadius(draft.outline));
    });
}

void PieceEditor::raise(int way)
{
    const Viewpoint view = m_draft.source.view;
    const Vec2 step = (view.rim - view.foot) * (0.01 * way);
    change([&](PieceDraft& draft) {
        draft.moveAxis(m_spot == 0 ? view.foot + step : view.foot, m_spot == 0 ? view.rim : view.rim + step);
    });
}

void PieceEditor::press(Vec2 place, double reach)
{
    const Viewpoint& view = m_draft.source.view;
    m_grip = length(place - view.foot) < std::min(reach, length(place - view.rim)) ? Grip::Foot
             : length(place - view.rim) < reach                                    ? Grip::Rim
                                                                                   : Grip::Wall;
    m_pressed = place;
    m_isDragging = false;
    m_spot = qRound(topSpot() * std::clamp(view.pointAt(place).height, 0.0, 1.0));
    emit changed();
}

void PieceEditor::drag(Vec2 place)
{
    if (m_draft.outline.empty())
        return;
    if (!std::exchange(m_isDragging, true))
        change([](PieceDraft&) {});
    const Viewpoint view = m_before.back().source.view;
    if (m_grip == Grip::Wall) { // the wall comes to the finger, all along its way
        const Point point = view.pointAt(place) * m_draft.height();
        const double at = std::clamp(point.height, 0.0, m_draft.height());
        m_draft.push(at, std::abs(point.radius) - radiusAt(bodyOf(m_draft.outline), at));
        m_spot = qRound(topSpot() * at / m_draft.height());
    } else {
        const Vec2 moved = place - m_pressed;
        m_draft = m_before.back();
        m_draft.moveAxis(m_grip == Grip::Foot ? view.foot + moved : view.foot,
                         m_grip == Grip::Rim ? view.rim + moved : view.rim);
    }
    m_pause.start();
    emit changed();
}

void PieceEditor::paintOver(QPainter& painter, double pixel, QColor accent) const
{
    if (m_draft.outline.empty())
        return;
    const Viewpoint& view = m_draft.source.view;
    const auto placeOf = [&](Point point, double angle) {
        return pointOfPlace(view.placeOf(point * (1 / m_draft.height()), angle));
    };
    const auto ringAt = [&](Point point) {
        QPolygonF ring;
        for (int step = 0; step <= 48; ++step)
            ring << placeOf(point, pi * step / 24);
        return ring;
    };
    const double marked = m_draft.height() * m_spot / topSpot();
    const Point spot{radiusAt(bodyOf(m_draft.outline), marked), marked};
    for (const Point end : {m_draft.outline.front(), bodyOf(m_draft.outline).back()})
        strokeClearly(painter, ringAt(end), 1.2 * pixel, Qt::white);
    for (const double side : {-pi / 2, pi / 2}) {
        QPolygonF wall;
        for (const Point point : m_draft.outline)
            wall << placeOf(point, side);
        strokeClearly(painter, wall, 2.4 * pixel, accent);
        strokeClearly(painter, QPolygonF({placeOf(spot, side), placeOf(spot + Point{1e-3, 0}, side)}), 9 * pixel,
                      Qt::white);
        for (const nlohmann::json& part : m_draft.keys["parts"]) {
            const double turn = part.is_object() ? part.value("turn", 0.0) : 0;
            if (!part.contains("path") || (part.value("count", 1) < 2 && std::cos(turn * pi / 180) * side < 0))
                continue;
            QPolygonF path;
            for (const nlohmann::json& row : part["path"])
                path << placeOf({row[1], row[0]}, side);
            strokeClearly(painter, path, 2 * pixel, Qt::white);
        }
    }
    painter.setPen(QPen(Qt::black, 2 * pixel));
    painter.setBrush(accent);
    for (const Vec2 end : {view.foot, view.rim})
        painter.drawEllipse(pointOfPlace(end), 13 * pixel, 13 * pixel);
}

QStringList PieceEditor::parts() const
{
    QStringList names;
    for (const nlohmann::json& part : m_draft.keys["parts"])
        names.append(QString::fromStdString(part.is_object() ? part["add"] : part).trimmed().toLower());
    return names;
}

QList<int> PieceEditor::partCounts() const
{
    QList<int> counts;
    for (const nlohmann::json& part : m_draft.keys["parts"])
        counts.append(part.is_object() ? part.value("count", 0) : 0);
    return counts;
}

void PieceEditor::addPart(const QString& name)
{
    change([&](PieceDraft& draft) { draft.keys["parts"].push_back(name.toStdString()); });
}

void PieceEditor::removePart(int index)
{
    if (index >= 0 && index < parts().size())
        change([&](PieceDraft& draft) { draft.keys["parts"].erase(index); });
}

QString PieceEditor::ware() const
{
    const QString id = QString::fromStdString(m_draft.keys.value("ware", "")).trimmed().toLower();
    return id.isEmpty() ? "bare" : id;
}

void PieceEditor::setWare(const QString& id)
{
    change([&](PieceDraft& draft) { draft.keys["ware"] = id.toStdString(); });
}

int PieceEditor::lip() const
{
    return static_cast<int>(m_draft.lip());
}

void PieceEditor::setLip(int lip)
{
    if (lip >= 0 && lip < std::ssize(lipNames))
        change([&](PieceDraft& draft) { draft.setLip(static_cast<Lip>(lip)); });
}

void PieceEditor::setWearsDecoration(bool wears)
{
    change([&](PieceDraft& draft) { draft.wearsDecoration = wears; });
}

QList<int> PieceEditor::turns() const
{
    QList<int> turns;
    for (const SeenPot& photograph : m_draft.photographs())
        turns.append(qRound(photograph.turn));
    return turns;
}

void PieceEditor::addPhotograph(const QString& path)
{
    await([this, path, draft = m_draft](const std::stop_token& stop) {
        const Reading reading = traceApart(path, stop);
        if (!reading.refusal.isEmpty() || !reading.tracing.view)
            throw FileError(
                path + ": " +
                (reading.refusal.isEmpty() ? Message::translate("Tracing", "is not a picture") : reading.refusal));
        // One in which the parts have gone from the outline is from the side.
        const bool isSideOn =
            reading.tracing.parts.empty() &&
            std::ranges::any_of(draft.keys["parts"], [](const nlohmann::json& part) { return part.contains("path"); });
        const QList<int> wanted = isSideOn ? QList{90, 270, 0, 180} : QList{0, 180, 90, 270};
        const int turn = std::ranges::min(
            wanted, {}, [&](int each) { return std::ranges::count(draft.photographs(), each, &SeenPot::turn); });
        return [this, seen = SeenPot{reading.picture, *reading.tracing.view, 1.0 * turn}] {
            change([&](PieceDraft& now) { now.morePhotographs.push_back(seen); });
        };
    });
}

void PieceEditor::turnPhotograph(int index, int degrees)
{
    if (index -= fromPhotograph() ? 1 : 0; index >= 0 && index < std::ssize(m_draft.morePhotographs))
        change([&](PieceDraft& draft) {
            draft.morePhotographs[index].turn = (qRound(draft.morePhotographs[index].turn) + degrees + 720) % 360;
        });
}

void PieceEditor::removePhotograph(int index)
{
    if (index -= fromPhotograph() ? 1 : 0; index >= 0 && index < std::ssize(m_draft.morePhotographs))
        change([&](PieceDraft& draft) { draft.morePhotographs.erase(draft.morePhotographs.begin() + index); });
}

} // namespace pottery
