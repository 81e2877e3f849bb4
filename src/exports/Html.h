#pragma once

#include "exports/PotLabel.h"

#include <QMap>

namespace pottery
{

/// Nothing for an empty text.
QString element(const QString& tag, const QString& text, const QString& attributes = {});

/// One of the pages in `resources/web`, with the museum's name, logo and colour. `texts` and `markup` fill its blanks,
/// the first as plain text.
QByteArray webPage(const QString& name, const PotLabel& label, QMap<QString, QString> texts,
                   const QMap<QString, QString>& markup);

} // namespace pottery
