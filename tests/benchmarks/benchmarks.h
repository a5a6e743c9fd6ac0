#pragma once

#include <QStringList>

// Each benchmark has a file, a declaration here and a row in main.cpp. It is given the arguments after its name.
namespace ridgemark {

/// Prints one figure.
void reportFigure(const QString& name, double value, const char* unit);

void benchmarkCaseOpening(const QStringList& arguments);
void benchmarkEngine(const QStringList& arguments);
void benchmarkCommands(const QStringList& arguments);
void benchmarkSearch(const QStringList& arguments);
void benchmarkWindow(const QStringList& arguments);
void benchmarkWorkbench(const QStringList& arguments);

} // namespace ridgemark
