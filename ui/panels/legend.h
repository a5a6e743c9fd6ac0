#pragma once

#include <QWidget>

namespace ridgemark {

struct Workbench;

/// Explains the markers that the chosen layers and the last run can show.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(const Workbench& workbench);
};

} // namespace ridgemark
