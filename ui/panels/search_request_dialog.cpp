#include "ui/panels/search_request_dialog.h"

#include "ui/panels/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>

#include <algorithm>

namespace ridgemark {

SearchRequestDialog::SearchRequestDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Latent Search File"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("Write the File"), QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    const auto follow = [this, confirm] {
        confirm->setEnabled(
            std::ranges::all_of(fields_, [](const auto& field) { return field.first->hasAcceptableInput(); }));
    };

    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(tr("The receiving agency gives these. They take ASCII characters only."), "quiet"));
    const auto add = [&](const QString& label, std::string SearchRequestDetails::* member, int least, int most,
                         const char* setting = nullptr) {
        auto* field = new QLineEdit(setting != nullptr ? QSettings().value(setting).toString() : QString());
        field->setValidator(new QRegularExpressionValidator(
            QRegularExpression(QStringLiteral("[ -~]{%1,%2}").arg(least).arg(most)), field));
        field->setPlaceholderText(least == most ? tr("%1 characters").arg(least)
                                                : tr("%1 to %2 characters").arg(least).arg(most));
        form->addRow(label, field);
        fields_.emplace_back(field, member);
        connect(field, &QLineEdit::textChanged, this, follow);
        if (setting != nullptr) {
            connect(this, &QDialog::accepted, field,
                    [field, setting] { QSettings().setValue(setting, field->text()); });
        }
    };
    add(tr("&To agency"), &SearchRequestDetails::destinationAgency, 9, 9, "search/toAgency");
    add(tr("&From agency"), &SearchRequestDetails::originatingAgency, 9, 9, "search/fromAgency");
    add(tr("&Attention"), &SearchRequestDetails::attention, 3, 30, "search/attention");
    add(tr("T&ransaction number"), &SearchRequestDetails::transactionNumber, 10, 40);
    add(tr("Case &prefix"), &SearchRequestDetails::casePrefix, 1, 24);
    add(tr("Case &number"), &SearchRequestDetails::caseNumber, 1, 24);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    follow();
}

SearchRequestDetails SearchRequestDialog::details() const {
    SearchRequestDetails details;
    for (const auto& [field, member] : fields_) {
        details.*member = field->text().toStdString();
    }
    return details;
}

} // namespace ridgemark
