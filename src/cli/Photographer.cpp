#include "cli/Photographer.h"

#include "models/Pictures.h"
#include "scene/PotMaps.h"

#include <QCoreApplication>
#include <QQmlEngine>
#include <QQuickItem>

namespace pottery
{

Photographer::Photographer(QSize size) : m_size(size)
{
    m_settings.offerTo(*m_view.engine());
    constexpr int supersampling = 2;
    m_view.engine()->addImportPath(":/");
    addIconProvider(*m_view.engine());
    m_view.setInitialProperties({{"width", supersampling * size.width()}, {"height", supersampling * size.height()}});
    m_view.setSource(QUrl("qrc:/Pottery/Ui/scene/Photograph.qml"));
    if (m_view.rootObject() == nullptr)
        throw std::runtime_error("the scene could not be loaded");
    m_view.resize(supersampling * size);
}

QImage Photographer::picture(const Pot& pot, const QString& caption, const QString& chineseCaption)
{
    QQuickItem* scene = m_view.rootObject();
    scene->setProperty("caption", caption);
    scene->setProperty("chineseCaption", chineseCaption);
    scene->property("workpiece").value<Workpiece*>()->setPot(pot);
    auto* maps = scene->property("maps").value<PotMaps*>();
    for (maps->refresh(); !maps->ready(); maps->refresh()) {
        if (maps->failing())
            throw std::runtime_error("the pot's surface could not be computed");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QMetaObject::invokeMethod(scene, "settle");

    const QImage image = m_view.grabWindow();
    if (image.isNull())
        throw std::runtime_error("this display cannot draw in 3D");
    return image.convertToFormat(QImage::Format_RGB32).scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace pottery
