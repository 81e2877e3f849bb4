#pragma once

#include "clay/Mirrors.h"
#include "handwork/Building.h"

#include <QObject>
#include <QQmlEngine>
#include <QVector2D>

namespace pottery
{

class Workpiece;

/// A workpiece's handwork for QML, and the tool that a finger does it with.
class Builder : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Every Workpiece has one.")
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(Figure figure READ figure WRITE setFigure NOTIFY changed)
    /// Setting it also changes the chosen handle.
    Q_PROPERTY(bool straps READ straps WRITE setStraps NOTIFY changed)
    /// There is something of the tool's on the pot, for `adjust` and `remove` to work on.
    Q_PROPERTY(bool hasChosen READ hasChosen NOTIFY changed)
    /// It can be moved up and down, as a wavy rim or a lip cannot.
    Q_PROPERTY(bool rises READ rises NOTIFY changed)
    /// The stretch of the atlas that the chosen limb has, if there are others that it could be taken for.
    Q_PROPERTY(QVector2D chosenTile MEMBER m_chosenTile NOTIFY changed)
    /// The u at which the lid's tile begins, which is the last. It is 1 with no lid.
    Q_PROPERTY(double lidTile MEMBER m_lidTile NOTIFY changed)
    /// How many times the chosen thing, or else the next, stands round the pot.
    Q_PROPERTY(int repeats READ repeats WRITE setRepeats NOTIFY changed)
    Q_PROPERTY(int leastRepeats READ leastRepeats NOTIFY changed)
    Q_PROPERTY(int mostRepeats READ mostRepeats NOTIFY changed)
    Q_PROPERTY(bool empty READ empty NOTIFY changed)
    Q_PROPERTY(bool hasLid READ hasLid NOTIFY changed)
    /// The last thing that was asked for would have been more than a pot may have.
    Q_PROPERTY(bool full READ full NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    enum class Tool { Handle, Spout, Lid, Feet, Dent, Wave, Flatten, Lobes, Flutes, Line, Comb, Stamp, Relief };
    Q_ENUM(Tool)
    enum class Figure { Flower, Leaf, Star, Dot };
    Q_ENUM(Figure)

    explicit Builder(Workpiece& workpiece);

    /// By one of the names that `pottery make --add` takes.
    Q_INVOKABLE void place(const QString& name);
    Q_INVOKABLE void placeCut();
    /// As in an Adjustment.
    Q_INVOKABLE void adjust(double up, double turn, double scale);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void resetTools();

    /// The workpiece calls this as it reviews itself.
    void review(bool isReworked);

    [[nodiscard]] Tool tool() const { return static_cast<Tool>(building().tool); }
    void setTool(Tool tool);
    [[nodiscard]] Figure figure() const { return static_cast<Figure>(building().figure); }
    void setFigure(Figure figure);
    [[nodiscard]] bool straps() const { return building().makesStraps; }
    void setStraps(bool areStraps);
    [[nodiscard]] bool hasChosen() const { return building().chosen() || building().hasChosenCut(); }
    [[nodiscard]] bool rises() const;
    [[nodiscard]] int repeats() const { return building().repeats().count; }
    void setRepeats(int count);
    [[nodiscard]] int leastRepeats() const { return building().repeats().least; }
    [[nodiscard]] int mostRepeats() const { return building().repeats().most; }
    [[nodiscard]] bool empty() const { return building().handwork().empty(); }
    [[nodiscard]] bool hasLid() const { return !building().handwork().each<Lid>().empty(); }
    [[nodiscard]] bool full() const { return building().wasRefused(); }
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;

signals:
    void changed();

private:
    [[nodiscard]] Building& building() const;
    /// Makes a finger let go first.
    void change(const std::function<void(Building&)>& how);

    Workpiece& m_workpiece;
    QVector2D m_chosenTile;
    double m_lidTile = 1;
    std::tuple<Tool, std::optional<size_t>, bool, bool, bool> m_reviewed;
};

static_assert(mirrors<Builder::Tool, Building::Tool>());
static_assert(mirrors<Builder::Figure, Cut::Figure>());

} // namespace pottery
