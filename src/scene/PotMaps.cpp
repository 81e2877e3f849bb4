#include "scene/PotMaps.h"

#include "system/System.h"

namespace pottery
{
namespace
{

void upload(QQuick3DTextureData* texture, QSize size, const QByteArray& bytes)
{
    texture->setSize(size);
    texture->setTextureData(bytes);
}

QQuick3DTextureData* plainTexture(QObject* parent, QColor colour)
{
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(colour);
    auto* texture = new QQuick3DTextureData;
    texture->setParent(parent);
    texture->setFormat(QQuick3DTextureData::RGBA8);
    upload(texture, image.size(), Texels::bytesOf(image));
    return texture;
}

bool isSameClay(const Pot& a, const Pot& b)
{
    return a.form == b.form && a.body == b.body && a.seed == b.seed;
}

bool isSameButForMarks(const Pot& a, const Pot& b)
{
    return isSameClay(a, b) && a.firing == b.firing && a.decoration.glaze == b.decoration.glaze &&
           a.decoration.dip == b.decoration.dip;
}

} // namespace

PotMaps::PotMaps(QObject* parent)
    : QObject(parent), m_colour(plainTexture(this, Qt::gray)), m_finish(plainTexture(this, Qt::white)),
      m_normal(plainTexture(this, {128, 128, 255}))
{
    m_worker.setMaxThreadCount(1);
}

PotMaps::~PotMaps()
{
    m_stop.request_stop();
    m_worker.clear();
    m_worker.waitForDone();
}

void PotMaps::refresh()
{
    if (!m_workpiece)
        return;
    const Pot pot = m_workpiece->pot();
    if (needsNewMaps(pot))
        start(pot);
    m_wanted = pot;
    if (m_waiting && !m_held)
        show(*std::exchange(m_waiting, std::nullopt));
    if (m_shown.canvas &&
        m_shown.canvas->paint(pot.decoration.marks, m_workpiece->decorator()->painting().inProgress()))
        m_colour->setTextureData(m_shown.texels.colour = Texels::bytesOf(m_shown.canvas->maps().colour));
    if (std::exchange(m_shownCrazed, m_crazed) != m_crazed && !m_shown.texels.uncrazed.empty())
        m_colour->setTextureData(m_shown.texels.crazedBy(m_crazed));
}

bool PotMaps::needsNewMaps(const Pot& pot) const
{
    if (!m_wanted || !isSameButForMarks(pot, *m_wanted))
        return true;
    const Marks& before = m_wanted->decoration.marks;
    return pot.firing ? pot.decoration.marks != before : !pot.decoration.marks.since(before);
}

void PotMaps::start(const Pot& pot)
{
    // Taking back a stroke changes too little to be worth a blurred moment.
    const bool wantsPreview = !m_held && !(m_wanted && m_isReady && isSameButForMarks(pot, *m_wanted));
    m_isUsable = m_isUsable && m_wanted && isSameClay(pot, *m_wanted);
    m_isReady = false;
    emit readyChanged();
    m_waiting.reset();
    if (pot.firing)
        m_shown.canvas.reset(); // there will be no more paint, and the fired maps need the room
    m_stop.request_stop();
    m_stop = {};
    m_worker.clear();
    m_worker.start([this, pot, wantsPreview, fired = m_firedSize, job = ++m_job, stop = m_stop.get_token()] {
        const auto deliver = [&](int size, const std::stop_token& token) {
            Result result;
            if (pot.firing) {
                Maps maps = mapsOf(pot, size, token);
                result.texels = Texels::takeFrom(maps);
            } else {
                result.canvas = std::make_shared<Canvas>(pot, size, token);
                result.texels = Texels::takeFrom(result.canvas->maps());
            }
            if (token.stop_requested())
                return;
            QMetaObject::invokeMethod(this, [this, result, pot, job, isFull = size != previewSize] {
                // While a finger moves the dip, each preview is outdated when it comes, but better than the last.
                const bool isNear = !isFull && m_wanted && isSameClay(pot, *m_wanted) && pot.firing == m_wanted->firing;
                if (job != m_job && !isNear)
                    return;
                m_waiting = result;
                m_isReady = isFull;
                emit readyChanged();
            });
        };
        if (wantsPreview)
            deliver(previewSize, {});
        if (stop.stop_requested())
            return;
        os::returnFreeMemory();
        deliver(pot.firing ? fired : paintingSize, stop);
    });
}

void PotMaps::show(Result result)
{
    m_shown = std::move(result);
    m_shownCrazed = 1;
    const Texels& texels = m_shown.texels;
    upload(m_colour, texels.size, texels.colour);
    upload(m_finish, texels.size, texels.finish);
    upload(m_normal, texels.size, texels.normal);
    m_averageColour = texels.outerWallColour;
    m_isUsable = true;
    emit readyChanged();
    emit shown();
    m_worker.start(os::returnFreeMemory); // of the maps that these replace
}

} // namespace pottery
