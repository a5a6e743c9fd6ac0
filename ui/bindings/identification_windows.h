#pragma once

#include "engine/casework/casework.h"

#include <QObject>

namespace ridgemark {

class EvaluationWindow;
class GalleryWindow;
struct EvaluatedPair;
struct Workbench;

/// Makes the gallery and evaluation windows when they are first wanted, and ties them to a workbench.
class IdentificationWindows : public QObject {
    Q_OBJECT

public:
    /// It belongs to the main window, over which the others appear.
    IdentificationWindows(Workbench& workbench, QWidget* mainWindow);

    void showGallery();
    void search(bool amongOpenKnowns);
    void showEvaluation();

protected:
    /// The panes give way to a gallery that overlaps their left edge.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GalleryWindow& gallery();
    void offerSubjects();
    /// The document's own print of the same image, with the examiner's work on it, if there is one.
    [[nodiscard]] Print alreadyOpen(Role role, const Print& print) const;
    void openKnown(const Print& known);
    void openEvaluated(const EvaluatedPair& pair);

    Workbench& workbench_;
    QWidget* mainWindow_;
    GalleryWindow* gallery_ = nullptr;
    EvaluationWindow* evaluation_ = nullptr;
};

} // namespace ridgemark
