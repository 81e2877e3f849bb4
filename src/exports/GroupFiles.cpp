#include "exports/GroupFiles.h"

#include "exports/GroupPage.h"
#include "exports/Printout.h"
#include "storage/Gallery.h"

namespace pottery
{
namespace
{

/// Cards to cut out, nine to a page.
class GroupSheet
{
public:
    GroupSheet(const Group& group, const Museum& museum, QUrl link)
        : m_say(museum.folder, group.language),
          m_sheet(m_say(QT_TRANSLATE_NOOP("Keepsake", "Our pots")), museum, m_say.language()),
          m_date(m_say.locale().toString(QDateTime::fromMSecsSinceEpoch(group.startedAt).date())),
          m_link(std::move(link))
    {
        beginPage();
    }

    void add(const QImage& photo, const QString& ware, const QString& code, const QUrl& link)
    {
        constexpr int side = 560;
        constexpr int below = 160;
        if (m_cards > 0 && m_cards % 9 == 0) {
            m_sheet.newPage();
            beginPage();
        }
        const int x = m_cards % 3 * (Printout::width - side) / 2;
        const int y = Printout::headingHeight + m_cards / 3 % 3 * (side + below + 12);
        ++m_cards;
        // With a code to scan, the picture gives up some of its ground.
        const int high = link.isEmpty() ? side : side - 60;
        const int scan = link.isEmpty() ? 0 : side + below - high;
        m_sheet.picture(
            {x, y, side, high},
            photo.copy(0, photo.height() * (side - high) / side / 2, photo.width(), photo.height() * high / side)
                .scaledToWidth(800, Qt::SmoothTransformation));
        m_sheet.code({x, y + high + 6, side - scan, 90}, spacedCode(code), {&Language::serif, 66, inks::dark, atStart});
        m_sheet.text({x, y + high + 92, side - scan, link.isEmpty() ? 50 : 90}, ware,
                     {&Language::sans, 30, inks::pale, Qt::AlignLeft | Qt::AlignTop});
        if (!link.isEmpty())
            m_sheet.qrCode({x + side - scan, y + high, scan, scan}, link);
    }

    [[nodiscard]] QByteArray finish() { return m_sheet.finish(); }
    [[nodiscard]] const Phrasebook& phrases() const { return m_say; }

private:
    void beginPage()
    {
        constexpr int scan = 340;
        m_sheet.heading(m_date, Printout::width - (m_link.isEmpty() ? 0 : scan));
        if (!m_link.isEmpty())
            m_sheet.qrCode({Printout::width - scan, 0, scan, scan}, m_link);
        m_sheet.text({0, Printout::height - 70, Printout::width, 70},
                     m_say(QT_TRANSLATE_NOOP("Keepsake", "Enter a pot's code at the exhibit to see it again.")),
                     {&Language::sans, 30, inks::pale, atStart});
    }

    Phrasebook m_say;
    Printout m_sheet;
    QString m_date;
    QUrl m_link;
    int m_cards = 0;
};

} // namespace

void writeGroupFiles(const Group& group, const Museum& museum, const GroupLinks& links, const QString& folder,
                     FileTask& task)
{
    Gallery gallery(museum.folder);
    GroupSheet sheet(group, museum, links.group);
    QStringList ids = potsOf(group);
    ids.removeIf([&](const QString& id) {
        const std::optional<Gallery::Entry> entry = gallery.index().withId(id);
        if (!entry || entry->record.visibility == Visibility::Waiting) {
            task.problems.append(
                Message::translate("GroupFiles", "Pot %1 is waiting for approval, or has not reached this kiosk.")
                    .arg(group.pots[id]));
        }
        return !entry || entry->record.visibility > Visibility::Featured;
    });
    task.forEach(ids, [&](const QString& id) {
        const Gallery::Entry entry = gallery.index().withId(id).value_or(Gallery::Entry{});
        const Pot pot = gallery.open(entry.path).pot;
        Keepsakes keepsakes(pot, museum, entry.record.language);
        // Going through a number keeps a file's text out of the path.
        QString name = "/pot-" + QString::number(group.pots[id].toULongLong());
        if (QFile::exists(folder + "/postcards" + name + ".jpg"))
            name += '-' + QString::number(task.copied + 1);
        const auto write = [&](const QString& path, const QByteArray& bytes) {
            makeFolderFor(folder + path);
            writeFile(folder + path, bytes);
        };
        write("/postcards" + name + ".jpg", keepsakes.postcard());
        write("/3d-printer" + name + ".stl", keepsakes.stl(Keepsakes::Size::Fired));
        write("/3d-models" + name + ".glb", keepsakes.glb(Keepsakes::Size::Fired));
        copyFile(gallery.fileOf(entry.path), folder + "/kiosk-files" + name + ".json");
        sheet.add(keepsakes.photoImage(), labelOf(pot, museum, sheet.phrases()).name, group.pots[id], links.pot(id));
        return true;
    });
    makeFolderFor(folder + '/' + groupSheetName);
    writeFile(folder + '/' + groupSheetName, sheet.finish());
}

} // namespace pottery
