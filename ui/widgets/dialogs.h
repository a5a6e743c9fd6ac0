#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QPushButton;

namespace ridgemark {

/// Shows a dialog over its window without a nested event loop.
template <typename Dialog, typename Accepted>
void ask(Dialog* dialog, const Accepted& onAccepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, onAccepted] { onAccepted(*dialog); });
    dialog->open();
}

struct DialogButtons {
    QDialogButtonBox* box;
    QPushButton* confirm;
};

/// Cancel, and a default button that accepts the dialog.
[[nodiscard]] DialogButtons makeDialogButtons(QDialog& dialog, const QString& confirmation);
/// A dialog with only Close, which deletes itself.
[[nodiscard]] QDialog* dialogAround(QWidget* contents, const QString& title, const char* name, QWidget* parent);
/// Asks about a file, and calls back with the place of the choice.
void askWhichOne(QWidget* parent, const QString& path, const QString& question, const QStringList& choices,
                 const std::function<void(int)>& onChosen);

} // namespace ridgemark
