#pragma once

#include <QDialog>

namespace ridgemark {

/// Shows a dialog over its window without a nested event loop.
template <typename Dialog, typename Accepted>
void ask(Dialog* dialog, const Accepted& onAccepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, onAccepted] { onAccepted(*dialog); });
    dialog->open();
}

} // namespace ridgemark
