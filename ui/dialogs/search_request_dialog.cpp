#include "ui/dialogs/search_request_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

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
    const DialogButtons buttons = makeDialogButtons(*this, tr("Write the File"));
    const auto follow = [this, confirm = buttons.confirm] {
        confirm->setEnabled(
            std::ranges::all_of(fields_, [](const auto& field) { return field.first->hasAcceptableInput(); }));
    };

    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(tr("The receiving agency gives these. They take ASCII characters only."), "quiet"));
    const auto add = [&](const QString& label, const SearchField& rule, const char* setting = nullptr) {
        const auto& [member, least, most, barred] = rule;
        auto* field = new QLineEdit(setting != nullptr ? QSettings().value(setting).toString() : QString());
        field->setValidator(new QRegularExpressionValidator(
            QRegularExpression(
                QStringLiteral(R"(((?!\x{%1})[ -~]){%2,%3})").arg(int{barred}, 0, 16).arg(least).arg(most)),
            field));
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
    add(tr("&To agency"), destinationAgencyField, "search/toAgency");
    add(tr("&From agency"), originatingAgencyField, "search/fromAgency");
    add(tr("&Attention"), attentionField, "search/attention");
    add(tr("T&ransaction number"), transactionNumberField);
    add(tr("Case &prefix"), casePrefixField);
    add(tr("Case &number"), caseNumberField);
    form->addRow(buttons.box);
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
