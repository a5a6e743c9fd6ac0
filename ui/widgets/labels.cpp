#include "ui/widgets/labels.h"

#include "ui/theme/theme.h"

#include <QLabel>

namespace ridgemark {

QLabel* makeLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* look) {
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    return label;
}

} // namespace ridgemark
