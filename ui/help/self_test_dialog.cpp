#include "ui/help/self_test_dialog.h"

#include "engine/selftest/self_test.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ridgemark {

SelfTestDialog::SelfTestDialog(const SelfTestRecord& record, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Self-Test"));
    auto* text = new QPlainTextEdit(textOf(record));
    text->setAccessibleName(windowTitle());
    text->setReadOnly(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("&Save Record…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeParagraph(verdictOf(record), "title"));
    layout->addWidget(text);
    layout->addWidget(buttons);
    constexpr int framePixels = 70;
    resize(text->fontMetrics().size(0, text->toPlainText()).width() + framePixels, 640);
}

} // namespace ridgemark
