#pragma once

#include "engine/casework/casework.h"
#include "engine/workflows/examples.h"

#include <QObject>

namespace ridgemark {

class Document;
class JobRunner;
struct JobRequest;

/// The file's name, and the image's within it.
[[nodiscard]] QString displayName(const Print& print);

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
    void openImage(const OpenRequest& request, int index);
    void openExample(Example example);
    /// Makes a known print from another, whose scale is given.
    void makeTransformed(PrintId source, const Scale& scale, const KnownTransform& transform);

signals:
    void started(ridgemark::Role role);
    /// The file holds several images. Answer with openImage.
    void choiceNeeded(const ridgemark::OpenRequest& request, const QStringList& images);
    void failed(ridgemark::Role role, const QString& cause);

private:
    [[nodiscard]] JobRequest beginJob(Role role);
    void bring(Role role, const QString& text, std::function<std::vector<CasePrint>()> make);

    Document& document_;
    JobRunner& jobs_;
};

} // namespace ridgemark
