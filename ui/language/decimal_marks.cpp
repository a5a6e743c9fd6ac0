#include "ui/language/decimal_marks.h"

#include <QApplication>
#include <QLineEdit>
#include <QSpinBox>
#include <QValidator>

namespace ridgemark {
namespace {

/// Stands before a number field's own validator.
class DecimalMarkValidator : public QValidator {
public:
    DecimalMarkValidator(QAbstractSpinBox& box, const QValidator& own) : QValidator(&box), box_(box), own_(own) {}

    State validate(QString& text, int& cursor) const override {
        const QString mark = box_.locale().decimalPoint();
        text.replace(u',', mark).replace(u'.', mark);
        // Refusing the key would run the digits around it together. This text stays in view, and is never taken.
        if (text.count(mark) > (qobject_cast<const QDoubleSpinBox*>(&box_) != nullptr ? 1 : 0)) {
            return Intermediate;
        }
        return own_.validate(text, cursor);
    }

private:
    const QAbstractSpinBox& box_;
    const QValidator& own_;
};

} // namespace

void acceptEitherDecimalMark(QObject& owner) {
    // Waiting for the focus also reaches the fields of Qt's own dialogs.
    QObject::connect(qApp, &QApplication::focusChanged, &owner, [](const QWidget* /*old*/, QWidget* focused) {
        if (auto* box = qobject_cast<QAbstractSpinBox*>(focused)) {
            auto* edit = box->findChild<QLineEdit*>();
            if (dynamic_cast<const DecimalMarkValidator*>(edit->validator()) == nullptr) {
                edit->setValidator(new DecimalMarkValidator(*box, *edit->validator()));
            }
        }
    });
}

} // namespace ridgemark
