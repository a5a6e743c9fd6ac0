#pragma once

#include <QWidget>

class QLabel;

namespace ridgemark {

class Actions;
class Comparer;
class Document;
class Notice;
class ScorePlot;
struct Run;

/// What the machine found, and the options that it runs with. It never states a conclusion.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    ResultPanel(const Document& document, Comparer& comparer, const Actions& actions);

private:
    void refresh();
    [[nodiscard]] QString guidance() const;
    [[nodiscard]] static QString account(const Run& run);

    const Document& document_;
    Comparer& comparer_;
    QLabel* headline_;
    QLabel* scoreName_;
    QLabel* meaning_;
    QLabel* details_;
    Notice* stale_;
    Notice* warnings_;
    QLabel* standing_;
    ScorePlot* plot_;
    QWidget* views_;
    QWidget* classicOptions_;
};

} // namespace ridgemark
