#pragma once

#include "engine/casework/storage/stored_case.h"
#include "engine/evaluation/error_rates.h"
#include "engine/workflows/analyse_print.h"

#include <QCoreApplication>
#include <QStringList>

#include <memory>

namespace ridgemark {

struct AnalysedPrint {
    Print print;
    Analysis analysis{};
    Marks marks{}; ///< The machine's, or imported ones.
};

/// What commands need from the ui layer. Loading its libraries takes longer than most commands do, so only the
/// program ridgemark-desktop has them, and ridgemark hands over to it.
class Drawing {
public:
    virtual ~Drawing() = default;

    /// Creates its own application object, and returns the exit status.
    [[nodiscard]] virtual int runWindow(const QStringList& files, std::optional<double> ppiA,
                                        std::optional<double> ppiB) const = 0;

    /// The functions below need this application. It needs no display.
    [[nodiscard]] virtual std::unique_ptr<QCoreApplication> offscreenApplication(int& argc, char** argv) const = 0;
    /// Throws a usage Error unless the name has the extension of a chart.
    virtual void checkChartName(const QString& path) const = 0;
    [[nodiscard]] virtual QByteArray chart(const QString& path, const AnalysedPrint& questioned,
                                           const AnalysedPrint& known, const Match& match) const = 0;
    [[nodiscard]] virtual QByteArray report(const StoredCase& stored, bool onLetterPaper,
                                            const Progress& progress) const = 0;
    [[nodiscard]] virtual QByteArray errorPlotsPng(const ErrorRates& rates, std::optional<double> threshold) const = 0;
    /// The working image with the machine's marks, in RGB.
    [[nodiscard]] virtual cv::Mat markedImage(const Analysis& analysis) const = 0;
};

} // namespace ridgemark
