#pragma once

#include "ui/gallery/gallery_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace ridgemark {

class NetworkPanel;
class Notice;

/// Searches with the questioned print, and lists the candidates.
class SearchPage : public QWidget {
    Q_OBJECT

public:
    explicit SearchPage(GallerySession& session);

    /// A print that is not yet analysed has no analysis, and holds the search up.
    void setSubjects(std::optional<SearchSubject> probe, std::vector<SearchSubject> knowns);
    /// Searches as the controls say, if it can.
    void search();
    void chooseOpenKnowns(bool chosen);

signals:
    /// Open this print beside the questioned one.
    void candidateChosen(const ridgemark::Print& known);
    void knownChosen(ridgemark::PrintId known);

private:
    [[nodiscard]] bool isOfProbe(const ShownSearch& search) const;
    [[nodiscard]] bool amongKnowns() const;
    [[nodiscard]] bool byNetwork() const;
    /// Empty when a search can start.
    [[nodiscard]] QString obstacle() const;
    void refresh();
    void showSearch(std::optional<ShownSearch> search);
    void explain(int row);
    void openCandidate(int row);

    GallerySession& session_;
    std::optional<SearchSubject> probe_;
    std::vector<SearchSubject> knowns_;
    std::optional<ShownSearch> shown_;
    QComboBox* among_;
    QComboBox* method_;
    QComboBox* grid_;
    QPushButton* search_;
    QLabel* status_;
    Notice* notice_;
    QListWidget* candidates_;
    QLabel* explanation_;
    NetworkPanel* network_;
};

} // namespace ridgemark
