#pragma once

#include <QObject>

#include <memory>

namespace ridgemark::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

/// Runs the test class of the source file named by the first argument, or all of them. Other arguments go to Qt Test.
int runRegisteredTests(QStringList arguments);

} // namespace ridgemark::testing

/// Lets a suite's one program run this file's test class.
#define RIDGEMARK_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class = ::ridgemark::testing::registerTest(                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
