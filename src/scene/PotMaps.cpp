#include "scene/PotMaps.h"

namespace pottery
{
namespace
{

QByteArray bytesOf(const QImage& image)
{
    return QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray();
}

void upload(QQuick3DTextureData* texture, const QImage& image)
{
    texture->setSize(image.size());
    texture->setTextureData(bytesOf(image));
}

QQuick3DTextureData* plainTexture(QObject* parent, QColor colour)
{
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(colour);
    auto* texture = new QQuick3DTextureData;
    texture->setParent(parent);
    texture->setFormat(QQuick3DTextureData::RGBA8);
    upload(texture, image);
    return texture;
}

QColor outerWallColour(const QImage& map)
{
    constexpr int samples = 200;
    Rgb mean;
    for (int i = 0; i < samples; ++i) {
        const double v = atlas::stripV(Part::OuterWall, 0.15 + 0.8 * i / samples);
        const auto* row = reinterpret_cast<const Rgba8*>(map.constScanLine(static_cast<int>(v * map.height())));
        mean = blend(mean, unpacked(row[i * 97 % map.width()]), 1.0F / static_cast<float>(i + 1));
    }
    return QColor::fromRgbF(mean.red, mean.green, mean.blue);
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
        upload(m_colour, m_shown.canvas->maps().colour);
    if (m_crazed != m_shownCrazed && !m_shown.maps.uncrazed.empty())
        showCracks();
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
    m_stop.request_stop();
    m_stop = {};
    m_worker.clear();
    m_worker.start([this, pot, wantsPreview, job = ++m_job, stop = m_stop.get_token()] {
        const auto deliver = [&](int size, const std::stop_token& token) {
            Result result;
            if (pot.firing)
                result.maps = mapsOf(pot, size, token);
            else
                result.canvas = std::make_shared<Canvas>(pot, size, token);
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
        if (!stop.stop_requested())
            deliver(pot.firing ? firedSize : paintingSize, stop);
    });
}

void PotMaps::show(Result result)
{
    m_shown = std::move(result);
    m_shownCrazed = 1;
    const Maps& maps = m_shown.canvas ? m_shown.canvas->maps() : m_shown.maps;
    upload(m_colour, maps.colour);
    upload(m_finish, maps.finish);
    upload(m_normal, maps.normal);
    m_averageColour = outerWallColour(maps.colour);
    m_isUsable = true;
    emit readyChanged();
    emit shown();
}

void PotMaps::showCracks()
{
    m_shownCrazed = m_crazed;
    QByteArray bytes = bytesOf(m_shown.maps.colour);
    auto* texels = reinterpret_cast<Rgba8*>(bytes.data());
    for (const Maps::Uncrazed& texel : m_shown.maps.uncrazed) {
        if (texel.when >= m_crazed * 256)
            texels[texel.texel] = texel.colour;
    }
    m_colour->setTextureData(bytes);
}

} // namespace pottery
