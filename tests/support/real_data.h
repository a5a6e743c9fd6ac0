#pragma once

#include <QFileInfo>
#include <QString>
#include <QTest>

namespace ridgemark::testing {

/// A path below RIDGEMARK_DATA, the folder of real prints and samples that is not part of the project.
[[nodiscard]] QString realData(const QString& relativePath);

} // namespace ridgemark::testing

/// Skips the test when the real data is absent, except in CI, where that is a failure.
#define REQUIRE_REAL_DATA()                                                                                            \
    do {                                                                                                               \
        if (!QFileInfo::exists(::ridgemark::testing::realData("prints"))) {                                            \
            QVERIFY2(qgetenv("CI") != "true", "RIDGEMARK_DATA does not hold the real prints");                         \
            QSKIP("Set RIDGEMARK_DATA to the folder of real prints to run this test");                                 \
        }                                                                                                              \
    } while (false)
