#pragma once

#include "collection/WareDraft.h"
#include "staff/ContentEditor.h"

namespace pottery
{

/// Makes a ware from another, or changes one of the museum's own.
class WareEditor : public pottery::ContentEditor
{
    Q_OBJECT
    QML_ELEMENT
    /// The id of the ware that it was begun from. Setting it begins again, but for the label.
    Q_PROPERTY(QString base READ base WRITE setBase NOTIFY changed)
    /// These two are in the order of WareDraft's Colour and Quality.
    Q_PROPERTY(QList<QColor> colours READ colours NOTIFY changed)
    Q_PROPERTY(QList<double> qualities READ qualities NOTIFY changed)
    /// The colour that `shift` and a touch on the picture change.
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY changed)
    Q_PROPERTY(bool hasPattern READ hasPattern NOTIFY changed)
    Q_PROPERTY(bool keepsPattern READ keepsPattern WRITE setKeepsPattern NOTIFY changed)
    Q_PROPERTY(bool hasFineLip READ hasFineLip WRITE setFineLip NOTIFY changed)

public:
    using ContentEditor::ContentEditor;

    Q_INVOKABLE void create(const QString& title);
    /// `path` is the file that has it.
    Q_INVOKABLE void edit(const QString& id, const QString& path);
    Q_INVOKABLE void takeColours(const QString& path);
    /// By steps.
    Q_INVOKABLE void shift(int hue, int strength, int lightness);
    Q_INVOKABLE void setQuality(int which, double share);
    Q_INVOKABLE void show(pottery::Workpiece* workpiece) const;

    [[nodiscard]] QImage picture() const override { return m_photograph; }
    void press(Vec2 place, double reach) override;

    [[nodiscard]] QString base() const { return m_base; }
    void setBase(const QString& id);
    [[nodiscard]] QList<QColor> colours() const;
    [[nodiscard]] QList<double> qualities() const;
    [[nodiscard]] bool hasPattern() const { return m_draft.hasPattern(); }
    [[nodiscard]] bool keepsPattern() const { return m_draft.keepsPattern; }
    void setKeepsPattern(bool keeps);
    [[nodiscard]] bool hasFineLip() const { return m_draft.hasFineLip(); }
    void setFineLip(bool isFine);

signals:
    void potChanged();

protected:
    [[nodiscard]] Worker::Job saving() const override;
    void forget() override { m_photograph = {}; }

private:
    [[nodiscard]] WareDraft::Colour chosen() const
    {
        return static_cast<WareDraft::Colour>(std::clamp(m_chosen, 0, 3));
    }
    void tell();

    WareDraft m_draft;
    QString m_base;
    QString m_id;
    QString m_file;
    int m_chosen = 0;
    QImage m_photograph;
};

} // namespace pottery
