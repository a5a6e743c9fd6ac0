#include "ui/bindings/file_jobs.h"

#include "engine/io/files.h"
#include "engine/io/message_text.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QMessageBox>
#include <QPointer>

#include <algorithm>

namespace ridgemark {
namespace {

void explainInBox(QWidget* window, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    ask(box, [](const QMessageBox&) {});
}

} // namespace

JobRequest jobThatExplains(const QString& key, const QString& title, PanePair& panes) {
    return {key, title, [window = QPointer(panes.window()), title](const QString& cause) {
                explainInBox(window, PanePair::tr("%1 Failed").arg(title), cause);
            }};
}

void askWhereToSave(PanePair& panes, const QString& title, const QString& name, const QStringList& filters,
                    const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(panes.window(), title, "exportFolder", QFileDialog::AnyFile, filters);
    proposeFileName(*dialog, name);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    useSuffixOf(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    ask(dialog, [onChosen](const QFileDialog& answered) { onChosen(answered.selectedFiles().value(0)); });
}

void saveInBackground(Workbench& workbench, PanePair& panes, const QString& path, std::function<EncodedFile()> encode) {
    const bool isOriginal = std::ranges::any_of(workbench.document.casework().prints, [&](const auto& entry) {
        return QFileInfo::exists(path) &&
               QFileInfo(QString::fromStdString(entry.second.print.image->file->path)) == QFileInfo(path);
    });
    JobRequest job = jobThatExplains("save " + path, PanePair::tr("Exporting"), panes);
    job.writesFile = true;
    workbench.jobs.run(
        job,
        [encode = std::move(encode), path, isOriginal](const Progress& progress) {
            if (isOriginal) {
                throw Error(ErrorKind::Usage,
                            {translatable("Engine", "This is the file of an open print. Choose another name.")},
                            path.toStdString());
            }
            const EncodedFile file = encode();
            progress.reach(1);
            writeFile(path, file.bytes);
            return file.warnings;
        },
        [shown = QPointer(&panes), path](const std::vector<Message>& warnings) {
            if (!shown) {
                return;
            }
            const QString written = PanePair::tr("Written to %1").arg(path);
            emit shown->announced(written);
            if (!warnings.empty()) {
                QStringList lines{written};
                for (const Message& warning : warnings) {
                    lines.push_back(describe(warning));
                }
                explainInBox(shown->window(), PanePair::tr("Exported with Changes"), lines.join("\n\n"));
            }
        });
}

} // namespace ridgemark
