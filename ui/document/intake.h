#pragma once

#include "engine/casework/casework.h"
#include "engine/workflows/examples.h"

#include <QObject>

namespace ridgemark {

class Document;
class JobRunner;
struct JobRequest;

/// A file that has been read, for a pane.
struct OpenRequest {
    Role role = Role::Questioned;
    std::shared_ptr<const SourceFile> file{};
    std::optional<double> ppi{};
};

/// Brings prints into the document. The print that was in the pane stays in the document, with its corrections.
class Intake : public QObject {
    Q_OBJECT

public:
    Intake(Document& document, JobRunner& jobs) : document_(document), jobs_(jobs) {}

    void open(Role role, const QString& path, std::optional<double> ppi = {});
    void openImages(const OpenRequest& request, int first, int count);
    void openExample(Example example);
    /// A print that the document already holds in that role is shown, and not added again.
    void openPair(const Print& questioned, const Print& known,
                  const char* action = translatable("Engine", "Open Pair"));
    /// Makes a known print from another, whose scale is given.
    void makeTransformed(PrintId source, const Scale& scale, const KnownTransform& transform);

signals:
    void started(ridgemark::Role role);
    /// The file to open is a case, and no print.
    void caseGiven(const QString& path);
    void galleryGiven(const QString& path);
    void fileRead(ridgemark::Role role, const QString& path);
    /// The file holds several images. Answer with openImages.
    void choiceNeeded(const ridgemark::OpenRequest& request, const QStringList& images);
    void failed(ridgemark::Role role, const QString& cause);

private:
    [[nodiscard]] JobRequest beginJob(Role role);
    void bring(Role role, const QString& text, std::function<std::vector<CasePrint>()> make);

    Document& document_;
    JobRunner& jobs_;
};

} // namespace ridgemark
