#include "ui/widgets/dialogs.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace ridgemark {

DialogButtons makeDialogButtons(QDialog& dialog, const QString& confirmation) {
    auto* box = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = box->addButton(confirmation, QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return {box, confirm};
}

QDialog* dialogAround(QWidget* contents, const QString& title, const char* name, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setObjectName(name);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(contents, 1);
    column->addWidget(buttons);
    return dialog;
}

void askWhichOne(QWidget* parent, const QString& path, const QString& question, const QStringList& choices,
                 const std::function<void(int)>& onChosen) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(QFileInfo(path).fileName());
    dialog->setLabelText(question);
    dialog->setComboBoxItems(choices);
    ask(dialog, [choices, onChosen](const QInputDialog& answered) {
        onChosen(static_cast<int>(choices.indexOf(answered.textValue())));
    });
}

} // namespace ridgemark
