#pragma once

#include <QWidget>

namespace ridgemark {

class CaseKeeper;
class Notice;

/// Above the panes, whatever must be said about where the work is kept. Usually it is empty and takes no room.
class CaseBanner : public QWidget {
    Q_OBJECT

public:
    explicit CaseBanner(CaseKeeper& keeper);

    void showRefusal(const QString& cause);

signals:
    void recoveryWanted(const QString& path);

private:
    void refresh();
    void discardOffered();

    CaseKeeper& keeper_;
    Notice* offer_;
    Notice* state_;
    Notice* refusal_;
    QString offered_;
};

} // namespace ridgemark
