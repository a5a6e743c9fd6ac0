#include "tests/support/real_data.h"

#include <QDir>

namespace ridgemark::testing {

QString realData(const QString& relativePath) {
    return QDir(qEnvironmentVariable("RIDGEMARK_DATA", RIDGEMARK_DEFAULT_DATA)).absoluteFilePath(relativePath);
}

} // namespace ridgemark::testing
