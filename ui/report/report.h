#pragma once

#include "engine/casework/storage/stored_case.h"

#include <QByteArray>
#include <QPageSize>

namespace ridgemark {

/// The PDF, from what the case keeps. It needs a QGuiApplication, and can be made on any thread.
[[nodiscard]] QByteArray makeReport(const StoredCase& stored, QPageSize::PageSizeId paper,
                                    const Progress& progress = {});

} // namespace ridgemark
