#pragma once

#include "glaze/Painting.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// The pot's decoration, and the tool that fingers decorate it with.
class Decorator : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Every Workpiece has one.")
    /// The ids of the glaze and of the second one, which is empty if there is none.
    Q_PROPERTY(QString glaze READ glaze NOTIFY changed)
    Q_PROPERTY(QString dip READ dip NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The pot holds as many marks as it may.
    Q_PROPERTY(bool full READ full NOTIFY changed)

    Q_PROPERTY(Tool tool MEMBER m_tool NOTIFY toolChanged)
    Q_PROPERTY(Pigment pigment MEMBER m_pigment NOTIFY toolChanged)
    /// In millimetres. It also sets the height of a border.
    Q_PROPERTY(double brushWidth MEMBER m_brushWidth NOTIFY toolChanged)
    Q_PROPERTY(QString motif MEMBER m_motif NOTIFY toolChanged)

public:
    enum class Tool { Dip, Brush, Border };
    Q_ENUM(Tool)
    enum class Pigment { Cobalt, Iron, Copper, White, Eraser };
    Q_ENUM(Pigment)

    Decorator(const Section& section, QObject* parent) : QObject(parent), m_painting(section) { resetTools(); }

    [[nodiscard]] const Decoration& decoration() const { return m_painting.decoration(); }
    void setGlaze(const Glaze& glaze);
    /// Null for none.
    void setDip(const Glaze* glaze);
    void restart(const Decoration& decoration);
    Q_INVOKABLE void resetTools();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// For the controller, which calls `review` after it has worked on it.
    [[nodiscard]] Painting& painting();
    void review();

    [[nodiscard]] QString glaze() const { return QString::fromStdString(decoration().glaze.id); }
    [[nodiscard]] QString dip() const;
    [[nodiscard]] bool canUndo() const { return m_painting.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_painting.canRedo(); }
    [[nodiscard]] bool full() const { return m_painting.isFull(); }

signals:
    /// Fingers must let go now: the decoration is about to be exchanged for another.
    void aboutToExchange();
    void changed();
    void toolChanged();

private:
    Painting m_painting;
    Decoration m_reviewed;
    std::array<bool, 3> m_reviewedFlags{};
    Tool m_tool{};
    Pigment m_pigment{};
    double m_brushWidth = 0;
    QString m_motif;
};

} // namespace pottery
