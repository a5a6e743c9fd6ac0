#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QLocale>
#include <QTest>

#include <clocale>
#include <map>

namespace ridgemark::testing {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) noexcept {
    return registry().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory).second;
}

int runRegisteredTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("No test is named %s", qUtf8Printable(wanted));
        return 1;
    }
    if (qEnvironmentVariableIsSet("RIDGEMARK_STRESS_SECONDS")) {
        qputenv("QTEST_FUNCTION_TIMEOUT", "2000000000"); // Qt Test would end each function after five minutes.
        arguments.append({"-maxwarnings", "0"});         // And would stop logging after 2,000 lines.
    }
    // The tests, and the programs that they start, use English whatever the developer does.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    std::setlocale(LC_ALL, "");
    QLocale::setDefault(QLocale::c());
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace ridgemark::testing
