#pragma once

#include <QtGlobal>
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#include <private/qrhi_p.h>
#else
#include <rhi/qrhi.h>
#endif
