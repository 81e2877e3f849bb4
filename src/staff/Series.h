#pragma once

#include "models/VisitStatistics.h"

#include <QPointer>

namespace pottery
{

/// One measure of the counts over some days, for a chart.
class Series : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::VisitStatistics* statistics MEMBER m_statistics NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(QString measure MEMBER m_measure NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(int days MEMBER m_days NOTIFY setupChanged REQUIRED)
    /// The last of them, as in "2027-03-31". Empty is today.
    Q_PROPERTY(QString lastDay MEMBER m_lastDay NOTIFY setupChanged)
    /// A kiosk's id. Empty is all of them.
    Q_PROPERTY(QString kiosk MEMBER m_kiosk NOTIFY setupChanged)
    /// If set, exactly these items, in this order.
    Q_PROPERTY(QStringList order MEMBER m_order NOTIFY setupChanged)
    /// The commonest first. The items of "visits" are the days, in order.
    Q_PROPERTY(QStringList items MEMBER m_items NOTIFY changed)
    Q_PROPERTY(QVariantList counts MEMBER m_counts NOTIFY changed)
    Q_PROPERTY(int most MEMBER m_most NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)

public:
    explicit Series(QObject* parent = nullptr);

    Q_INVOKABLE void refresh();

signals:
    void setupChanged();
    void changed();

private:
    QPointer<VisitStatistics> m_statistics;
    QString m_measure;
    int m_days = 0;
    QString m_lastDay;
    QString m_kiosk;
    QStringList m_order;
    QStringList m_items;
    QVariantList m_counts;
    int m_most = 0;
    int m_total = 0;
};

} // namespace pottery
