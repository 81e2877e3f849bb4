#include "staff/WareEditor.h"

#include "collection/Reader.h"
#include "collection/Unwrapping.h"
#include "formats/GlazeFile.h"

namespace pottery
{

void WareEditor::tell()
{
    emit changed();
    emit potChanged();
}

void WareEditor::create(const QString& title)
{
    m_id = "own-" + DataFolder::uniqueName().left(8);
    m_file = QFileInfo(folder().glazesPath() + '/' + m_id + ".json").absoluteFilePath();
    m_chosen = 0;
    m_draft.order = 0;
    setBase(glazes().listed().value(glazes().listed().value(0) == "bare" ? 1 : 0, "bare"));
    begin(title, {});
}

void WareEditor::edit(const QString& id, const QString& path)
{
    if (glazes().library()->find(id) == nullptr)
        return;
    m_id = id;
    m_file = QFileInfo(path).absoluteFilePath();
    m_chosen = 0;
    m_draft.order = glazes().library()->find(id)->order;
    setBase(id);
    begin(id, m_draft.label());
}

void WareEditor::setBase(const QString& id)
{
    if (const Glaze* base = glazes().library()->find(id)) {
        const int order = m_draft.order;
        m_draft = WareDraft(*base);
        m_draft.order = order;
        m_base = id;
        tell();
    }
}

void WareEditor::takeColours(const QString& path)
{
    await([this, path](const std::stop_token& stop) {
        const Reading reading = traceApart(path, stop);
        const QImage& picture = reading.picture;
        if (picture.isNull())
            throw FileError(path + ": " + Message::translate("Tracing", "is not a picture"));
        // One that shows no whole pot is taken for a close view of its glaze.
        const QImage surface = reading.tracing.view
                                   ? unwrapped(reading.tracing.outline, {{picture, *reading.tracing.view}})
                                   : picture.copy({QPoint(picture.width(), picture.height()) / 4, picture.size() / 2});
        return [this, picture, palette = paletteOf(surface)] {
            m_photograph = picture;
            m_draft.takeColours(palette);
            tell();
        };
    });
}

void WareEditor::press(Vec2 place, double /*reach*/)
{
    const int side = 1 + m_photograph.height() / 80;
    const QRect patch = QRect(qRound(place.x * m_photograph.height()) - side / 2,
                              qRound(place.y * m_photograph.height()) - side / 2, side, side) &
                        m_photograph.rect();
    if (patch.isEmpty())
        return;
    m_draft.setColour(chosen(), paletteOf(m_photograph.copy(patch))[1]);
    tell();
}

void WareEditor::shift(int hue, int strength, int lightness)
{
    const QColor now = m_draft.colour(chosen());
    m_draft.setColour(chosen(), QColor::fromHsl((std::max(0, now.hslHue()) + 10 * hue + 360) % 360,
                                                std::clamp(now.hslSaturation() + 14 * strength, 0, 255),
                                                std::clamp(now.lightness() + 10 * lightness, 12, 245)));
    tell();
}

void WareEditor::setQuality(int which, double share)
{
    m_draft.setQuality(static_cast<WareDraft::Quality>(std::clamp(which, 0, 5)), share);
    tell();
}

void WareEditor::setKeepsPattern(bool keeps)
{
    m_draft.keepsPattern = keeps;
    tell();
}

void WareEditor::setFineLip(bool isFine)
{
    m_draft.setFineLip(isFine);
    tell();
}

QList<QColor> WareEditor::colours() const
{
    QList<QColor> colours;
    for (int which = 0; which <= static_cast<int>(WareDraft::Colour::Foot); ++which)
        colours.append(m_draft.colour(static_cast<WareDraft::Colour>(which)));
    return colours;
}

QList<double> WareEditor::qualities() const
{
    QList<double> qualities;
    for (int which = 0; which <= static_cast<int>(WareDraft::Quality::Speckle); ++which)
        qualities.append(m_draft.quality(static_cast<WareDraft::Quality>(which)));
    return qualities;
}

void WareEditor::show(Workpiece* workpiece) const
{
    Pot pot = sampleOf(m_draft.glaze());
    pot.form.lip = pot.decoration.glaze.hasFineLip ? Lip::Tapered : Lip::Round;
    workpiece->setPot(pot);
}

Worker::Job WareEditor::saving() const
{
    return [bytes = m_draft.file(m_id, label().json(title())), path = m_file, folder = folder()] {
        glazeFrom(pottery::Field::parseContent(bytes)); // so that no file is replaced by one that would not open
        folder.store(bytes, path);
    };
}

} // namespace pottery
