#include "app/output/console.h"

#include "app/command.h"
#include "engine/core/error.h"

#include <QJsonDocument>

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ridgemark {
namespace {

constexpr int barWidth = 40;

void printDiagnostic(const QString& text) {
    std::fprintf(stderr, "ridgemark: %s\n", qUtf8Printable(text));
}

} // namespace

void printResult(const QString& text) {
    if (std::puts(qUtf8Printable(text)) == EOF || std::fflush(stdout) != 0) {
        throw Error(ErrorKind::File, {translatable("Engine", "The result cannot be written to standard output: %1"),
                                      {std::generic_category().message(errno)}});
    }
}

void printJson(const QJsonObject& object) {
    printResult(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

void printWarning(const QString& text) {
    printDiagnostic(Cli::tr("warning: %1").arg(text));
}

void printError(const QString& text) {
    printDiagnostic(text);
}

ProgressBar::~ProgressBar() {
    if (shownPercent_ >= 0) {
        std::fputs("\r\033[K", stderr);
    }
}

Progress ProgressBar::progress() {
    if (isatty(STDERR_FILENO) == 0) {
        return {};
    }
    return {.onProgress = [this](double fraction) { show(fraction); }};
}

void ProgressBar::show(double fraction) {
    if (const auto percent = static_cast<int>(100 * fraction); percent > shownPercent_) {
        shownPercent_ = percent;
        std::fprintf(stderr, "\r[%-*s] %3d%%", barWidth, std::string(percent * barWidth / 100, '#').c_str(), percent);
    }
}

} // namespace ridgemark
