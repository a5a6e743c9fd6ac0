#pragma once

#include <QTextBrowser>

namespace ridgemark {

/// Shows the manual's Markdown from the program's resources, and follows no link that leaves them.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// The README, and then the pages in the order in which its table names them.
    [[nodiscard]] static QList<QUrl> pages();
    [[nodiscard]] static QString markdownOf(const QUrl& page);

    /// The paragraph of the heading that a link's fragment names; invalid if there is none.
    [[nodiscard]] QTextBlock headingFor(const QString& fragment) const;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void spaceParagraphsAndTables();
    void fitPictures();
};

} // namespace ridgemark
