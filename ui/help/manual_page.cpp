#include "ui/help/manual_page.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace ridgemark {
namespace {

constexpr int pageMargin = 20;

QString resourcePathOf(const QUrl& url) {
    return ':' + url.path();
}

} // namespace

ManualPage::ManualPage() {
    setOpenLinks(false);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl target = source().resolved(link); target.scheme() == source().scheme()) {
            setSource(target);
        }
    });
}

QList<QUrl> ManualPage::pages() {
    const QUrl readme("qrc:/manual/README.md");
    QList<QUrl> pages{readme};
    const QString table = markdownOf(readme).section("## Manual", 1);
    for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)#]+\.md)\))").globalMatch(table)) {
        pages.append(readme.resolved(link.captured(1)));
    }
    return pages;
}

QString ManualPage::markdownOf(const QUrl& page) {
    QFile file(resourcePathOf(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QTextBlock ManualPage::headingFor(const QString& fragment) const {
    static const QRegularExpression punctuation(R"([^\w -])");
    QTextBlock block = document()->begin();
    while (block.isValid() && (block.blockFormat().headingLevel() == 0 ||
                               block.text().toLower().remove(punctuation).replace(' ', '-') != fragment)) {
        block = block.next();
    }
    return block;
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    spaceParagraphsAndTables();
    fitPictures();
    // Qt gives Markdown's headings no anchors.
    if (const QTextBlock heading = headingFor(name.fragment()); heading.isValid()) {
        verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(heading).top()));
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::spaceParagraphsAndTables() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(pageMargin);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setCellSpacing(0);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

void ManualPage::fitPictures() {
    const int room = width() - 2 * (pageMargin + frameWidth()) - verticalScrollBar()->sizeHint().width();
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document()->find(picture); !at.isNull(); at = document()->find(picture, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QImage whole(resourcePathOf(source().resolved(format.name())));
        format.setWidth(std::min(room, whole.width()));
        // Qt's own reduction drops pixels.
        document()->addResource(
            QTextDocument::ImageResource, format.name(),
            whole.scaledToWidth(qRound(format.width() * devicePixelRatio()), Qt::SmoothTransformation));
        at.setCharFormat(format);
    }
}

} // namespace ridgemark
