#pragma once

#include <QDialog>

namespace ridgemark {

struct SelfTestRecord;

/// Shows the record. It is accepted when the user wants it saved.
class SelfTestDialog : public QDialog {
    Q_OBJECT

public:
    SelfTestDialog(const SelfTestRecord& record, QWidget* parent);
};

} // namespace ridgemark
