#pragma once

#include <QWidget>

namespace ridgemark {

class Actions;
struct Workbench;

/// The examiner's and the machine's pairs, the inspector, and the buttons that decide a pair.
class PairsPanel : public QWidget {
    Q_OBJECT

public:
    PairsPanel(Workbench& workbench, const Actions& actions);
};

} // namespace ridgemark
