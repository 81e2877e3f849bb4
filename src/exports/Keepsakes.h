#pragma once

#include "exports/PotLabel.h"
#include "glaze/Maps.h"
#include "storage/FileTask.h"

namespace pottery
{

/// The pot as it is if it has been fired, and otherwise as it would come from its glaze's usual firing.
Pot asFired(Pot pot);

/// Whose name a keepsake bears, and where its own translations are.
struct Museum {
    DataFolder folder;
    QString name;
    /// False if it has chosen no tradition whose names are in Chinese.
    bool showsChinese = true;
    QImage logo;
    QColor accent = PotLabel().accent;
};

/// With the traditions, the logo and the colour that its settings choose.
Museum museumAt(const DataFolder& folder, const QString& name);

PotLabel labelOf(const Pot& pot, const Museum& museum, const Phrasebook& say);

/// The files that a pot leaves the building as. They share its maps and photo, which are made when first needed.
class Keepsakes
{
public:
    /// Models that go home with a label are of the size that it gives, which is after the fire.
    enum class Size { Thrown, Fired };

    Keepsakes(const Pot& pot, const Museum& museum, const QString& language);

    [[nodiscard]] QByteArray stl(Size size = Size::Thrown) const;
    [[nodiscard]] QByteArray glb(Size size = Size::Thrown);
    const QImage& photoImage();
    /// These two are JPEGs.
    [[nodiscard]] QByteArray photo();
    [[nodiscard]] QByteArray postcard();
    [[nodiscard]] QByteArray page(const QString& viewer, const QString& code = {}) const;

private:
    [[nodiscard]] double scaleOf(Size size) const { return size == Size::Fired ? 1 - shrinkageOf(m_pot.body) : 1; }
    const Maps& maps();

    Pot m_pot;
    Phrasebook m_phrases;
    PotLabel m_label;
    Maps m_maps;
    QImage m_photo;
};

/// Writes the kept pots at these paths into a new folder in `destination`, each as JSON, STL, GLB and a postcard.
void exportKeepsakes(const Museum& museum, const QStringList& paths, const QString& destination, FileTask& task);

} // namespace pottery
