#pragma once

#include "collection/Reader.h"
#include "handwork/ReadyMade.h"

#include <QTemporaryDir>
#include <QTest>

namespace pottery
{

/// What the reader makes of a picture that is saved with this ending.
inline Reading traceOf(const QImage& picture, const QString& ending)
{
    const QTemporaryDir bench;
    picture.save(bench.filePath("picture." + ending), nullptr, 90);
    if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty())
        picture.save(QString("%1/%2-%3.png").arg(folder, QTest::currentTestFunction(), QTest::currentDataTag()));
    return traceApart(bench.filePath("picture." + ending));
}

inline QString partsIn(const Reading& reading)
{
    QStringList parts;
    for (const FoundPart& part : reading.tracing.parts)
        parts.append(QString("%1 %2").arg(readyMadeNames.at(static_cast<size_t>(part.kind)).data()).arg(part.count));
    parts.sort();
    return parts.join(", ");
}

} // namespace pottery
