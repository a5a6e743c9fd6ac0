#include "ui/widgets/file_dialog.h"

#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSettings>

namespace ridgemark {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const char* folderSetting,
                            QFileDialog::FileMode mode, const QStringList& filters) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(folderSetting).toString());
    dialog->setFileMode(mode);
    dialog->setAcceptMode(mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    if (!filters.empty()) {
        dialog->setNameFilters(filters);
    }
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, folderSetting] {
        QSettings().setValue(folderSetting, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
    });
    // In Qt's own dialog, a folder on the way to a typed path can stay selected, and is then taken for the answer.
    if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit")) {
        QObject::connect(name, &QLineEdit::textEdited, dialog->findChild<QListView*>("listView"),
                         &QListView::clearSelection);
    }
    return dialog;
}

void proposeFileName(QFileDialog& dialog, const QString& name) {
    dialog.selectFile(name.simplified().replace(QRegularExpression(R"([./\\:"<>|*?~$])"), "-"));
}

} // namespace ridgemark
