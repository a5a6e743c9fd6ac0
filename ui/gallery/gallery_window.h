#pragma once

#include "ui/gallery/gallery_session.h"

#include <QWidget>

class QTabWidget;

namespace ridgemark {

class SearchPage;

/// A gallery's prints and the search among them. Closing it only hides it.
class GalleryWindow : public QWidget {
    Q_OBJECT

public:
    explicit GalleryWindow(QWidget* parent = nullptr);
    ~GalleryWindow() override;

    [[nodiscard]] GallerySession& session() { return session_; }
    [[nodiscard]] SearchPage& searchPage() const { return *searchPage_; }

    /// Shows the window, and searches at once if it can.
    void showSearch(bool amongOpenKnowns);

signals:
    /// Open this print beside the questioned one.
    void printChosen(const ridgemark::Print& known);
    void knownChosen(ridgemark::PrintId known);

private:
    void chooseGallery(IfAbsent ifAbsent);

    GallerySession session_;
    SearchPage* searchPage_;
    QTabWidget* tabs_;
};

} // namespace ridgemark
