#pragma once

#include "clay/Mirrors.h"
#include "glaze/Painting.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

class Workpiece;

/// A workpiece's decoration for QML, and the tool that fingers decorate it with.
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

    explicit Decorator(Workpiece& workpiece);

    [[nodiscard]] const Decoration& decoration() const;
    void setGlaze(const Glaze& glaze);
    /// Null for none.
    void setDip(const Glaze* glaze);
    Q_INVOKABLE void resetTools();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// The workpiece's, set up with this tool.
    [[nodiscard]] Painting& painting();
    /// The workpiece calls this as it reviews itself.
    void review(bool isRedecorated);

    [[nodiscard]] QString glaze() const { return QString::fromStdString(decoration().glaze.id); }
    [[nodiscard]] QString dip() const;
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] bool full() const;

signals:
    /// Fingers must let go now: the decoration is about to be exchanged for another.
    void aboutToExchange();
    void changed();
    void toolChanged();

private:
    Workpiece& m_workpiece;
    std::array<bool, 3> m_reviewedFlags{};
    Tool m_tool{};
    Pigment m_pigment{};
    double m_brushWidth = 0;
    QString m_motif;
};

static_assert(mirrors<Decorator::Tool, Painting::Tool>());
static_assert(mirrors<Decorator::Pigment, Pigment>());

} // namespace pottery
