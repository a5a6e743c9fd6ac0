#pragma once

#include "ui/gallery/gallery_session.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QTreeView;

namespace ridgemark {

class ResolutionField;

/// Lists a gallery's prints, and adds, renames and removes them. Files and folders can be dropped on it.
class PrintsPage : public QWidget {
    Q_OBJECT

public:
    explicit PrintsPage(GallerySession& session);

signals:
    void printChosen(const ridgemark::Print& known);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;

    [[nodiscard]] std::vector<GalleryId> selection() const;
    void enroll(const QStringList& paths);
    void rename();
    void remove();
    void report(const Enrolment& enrolment);

    GallerySession& session_;
    Model* model_;
    QTreeView* list_;
    QLineEdit* label_;
    ResolutionField* ppi_;
    QPlainTextEdit* report_;
};

} // namespace ridgemark
