#pragma once

#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace ridgemark {

class PanePair;
struct Workbench;

/// Keeps the zoom and the layers of the cases that this user last had open, and brings them back. They are in the
/// user's settings, under a digest, and hold no name, mark or finding.
class ViewMemory : public QObject {
public:
    /// It belongs to the panes.
    ViewMemory(Workbench& workbench, PanePair& panes);
    ~ViewMemory() override;

private:
    void followCase();
    void restore(const QVariantMap& kept);
    void note();
    void write();

    Workbench& workbench_;
    PanePair& panes_;
    QString key_; ///< Empty for work that has no case.
    QVariantMap unwritten_;
    QTimer pause_;
};

} // namespace ridgemark
