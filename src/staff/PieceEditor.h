#pragma once

#include "collection/PieceDraft.h"
#include "editing/GhostPotter.h"
#include "models/PieceShelf.h"
#include "staff/ContentEditor.h"

#include <QTemporaryDir>
#include <QTimer>

namespace pottery
{

/// Makes a piece of a curator's file, or changes one that is there.
class PieceEditor : public pottery::ContentEditor
{
    Q_OBJECT
    QML_ELEMENT
    /// In millimetres. A piece from a picture has only a stand-in until it is given one.
    Q_PROPERTY(int height READ height WRITE setHeight NOTIFY changed)
    Q_PROPERTY(int width READ width NOTIFY changed)
    Q_PROPERTY(bool needsHeight READ needsHeight NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    /// The place on the wall that buttons work on, from 0 at the foot to `topSpot` at the rim.
    Q_PROPERTY(int spot MEMBER m_spot NOTIFY changed)
    Q_PROPERTY(int topSpot READ topSpot CONSTANT)
    /// Each as a description's `add` names it, and how often it stands round the pot, or 0 for as usual.
    Q_PROPERTY(QStringList parts READ parts NOTIFY changed)
    Q_PROPERTY(QList<int> partCounts READ partCounts NOTIFY changed)
    Q_PROPERTY(QString ware READ ware WRITE setWare NOTIFY changed)
    /// In the order of `Lip`.
    Q_PROPERTY(int lip READ lip WRITE setLip NOTIFY changed)
    /// In degrees, for each photograph.
    Q_PROPERTY(QList<int> turns READ turns NOTIFY changed)
    /// The first of them is the one that was traced, so it can be neither turned nor removed.
    Q_PROPERTY(bool fromPhotograph READ fromPhotograph NOTIFY changed)
    Q_PROPERTY(bool wearsDecoration READ wearsDecoration WRITE setWearsDecoration NOTIFY changed)

public:
    explicit PieceEditor(QObject* parent = nullptr);

    Q_INVOKABLE void trace(const QString& path);
    Q_INVOKABLE void edit(pottery::PieceShelf* shelf, const QString& path);

    Q_INVOKABLE void undo();
    /// `way` is 1 or -1. The second is for the foot and the rim.
    Q_INVOKABLE void widen(int way);
    Q_INVOKABLE void raise(int way);
    Q_INVOKABLE void addPart(const QString& name);
    Q_INVOKABLE void removePart(int index);
    Q_INVOKABLE void addPhotograph(const QString& path);
    Q_INVOKABLE void turnPhotograph(int index, int degrees);
    Q_INVOKABLE void removePhotograph(int index);

    /// As visitors will get it.
    Q_INVOKABLE void show(pottery::Workpiece* workpiece) const;
    Q_INVOKABLE void offer(pottery::GhostPotter* ghost) const;

    [[nodiscard]] QImage picture() const override { return m_draft.source.picture; }
    void paintOver(QPainter& painter, double pixel, QColor accent) const override;
    void press(Vec2 place, double reach) override;
    void drag(Vec2 place) override;

    [[nodiscard]] const PieceDraft& draft() const { return m_draft; }
    [[nodiscard]] int height() const { return m_draft.outline.empty() ? 0 : qRound(m_draft.height()); }
    void setHeight(int millimetres);
    [[nodiscard]] int width() const { return m_draft.outline.empty() ? 0 : qRound(2 * widestRadius(m_draft.outline)); }
    [[nodiscard]] bool needsHeight() const { return m_draft.needsHeight; }
    [[nodiscard]] bool canUndo() const { return !m_before.empty(); }
    [[nodiscard]] static int topSpot() { return 12; }
    [[nodiscard]] QStringList parts() const;
    [[nodiscard]] QList<int> partCounts() const;
    [[nodiscard]] QString ware() const;
    void setWare(const QString& id);
    [[nodiscard]] int lip() const;
    void setLip(int lip);
    [[nodiscard]] QList<int> turns() const;
    [[nodiscard]] bool fromPhotograph() const { return m_draft.isFromPhotograph; }
    [[nodiscard]] bool wearsDecoration() const { return m_draft.wearsDecoration; }
    void setWearsDecoration(bool wears);

signals:
    /// `show` and `offer` have something new.
    void potChanged();
    /// It is open all the same, with an outline to drag into place.
    void foundNoPot(const QString& cause);

protected:
    [[nodiscard]] Worker::Job saving() const override;
    void forget() override;

private:
    enum class Grip { Wall, Foot, Rim };

    void takeUp(const PieceDraft& draft, const Messages& remarks);
    /// One step that can be undone.
    void change(const std::function<void(PieceDraft&)>& make);
    void review();

    PieceDraft m_draft;
    std::deque<PieceDraft> m_before;
    int m_spot = topSpot() / 2;
    Grip m_grip = Grip::Wall;
    Vec2 m_pressed;
    bool m_isDragging = false;
    /// Where its files are written to be tried.
    std::shared_ptr<QTemporaryDir> m_bench;
    std::optional<Pot> m_pot;
    QTimer m_pause;
};

} // namespace pottery
