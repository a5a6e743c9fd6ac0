#pragma once

#include "engine/core/progress.h"

#include <QJsonObject>
#include <QString>

namespace ridgemark {

/// Ends the text with a newline and writes it to standard output. Throws Error when that fails.
void printResult(const QString& text);
void printJson(const QJsonObject& object);

// To standard error.
void printWarning(const QString& text);
void printError(const QString& text);

/// Shows on standard error when that is a terminal, and clears its line when it goes out of scope.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    [[nodiscard]] Progress progress();

private:
    void show(double fraction);

    int shownPercent_ = -1;
};

} // namespace ridgemark
