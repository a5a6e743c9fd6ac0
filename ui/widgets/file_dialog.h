#pragma once

#include <QFileDialog>

namespace ridgemark {

/// Opens in the folder that this setting names, and keeps the chosen one there.
[[nodiscard]] QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const char* folderSetting,
                                          QFileDialog::FileMode mode, const QStringList& filters = {});

/// Proposes a name, without what a folder or a suffix would be read from.
void proposeFileName(QFileDialog& dialog, const QString& name);

} // namespace ridgemark
