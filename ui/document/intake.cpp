#include "ui/document/intake.h"

#include "engine/casework/storage/case_file.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"
#include "engine/workflows/print_set.h"
#include "engine/workflows/transform_print.h"
#include "ui/document/document.h"
#include "ui/jobs/job_runner.h"

#include <algorithm>

namespace ridgemark {

void Intake::open(Role role, const QString& path, std::optional<double> ppi) {
    if (isCasePath(path)) {
        emit caseGiven(path);
        return;
    }
    if (path.endsWith(".ridgegallery", Qt::CaseInsensitive)) {
        if (document_.knownsHidden()) {
            emit failed(role, tr("A gallery shows known prints, so finish the analysis first."));
        } else {
            emit galleryGiven(path);
        }
        return;
    }
    jobs_.run(
        beginJob(role),
        [role, path, ppi](const Progress&) {
            const OpenRequest request{role, readFile(path), ppi};
            return std::pair(request, listImages(*request.file));
        },
        [this](const std::pair<OpenRequest, std::vector<ImageSummary>>& read) {
            const auto& [request, images] = read;
            emit fileRead(request.role, QString::fromStdString(request.file->path));
            if (images.size() == 1) {
                openImages(request, 0, 1);
                return;
            }
            QStringList names;
            for (const ImageSummary& image : images) {
                names.push_back(tr("%1. %2 (%3 × %4)")
                                    .arg(QString::number(names.size() + 1), describe(image.name),
                                         QString::number(image.size.width), QString::number(image.size.height)));
            }
            emit choiceNeeded(request, names);
        });
}

void Intake::openImages(const OpenRequest& request, int first, int count) {
    bring(request.role, translatable("Engine", "Open Print"), [request, first, count] {
        std::vector<CasePrint> prints;
        prints.reserve(count);
        for (int index = first; index < first + count; ++index) {
            prints.push_back({request.role, openPrintAt(request.file, request.ppi, index)});
        }
        return prints;
    });
}

void Intake::openExample(Example example) {
    emit started(Role::Known);
    bring(Role::Questioned, translatable("Engine", "Open Example"), [example] {
        const ExamplePair pair = makeExample(example);
        return std::vector{CasePrint{Role::Questioned, pair.questioned}, CasePrint{Role::Known, pair.known}};
    });
}

void Intake::openPair(const Print& questioned, const Print& known, const char* action) {
    std::vector<Edit> edits;
    for (const CasePrint& wanted : {CasePrint{Role::Questioned, questioned}, CasePrint{Role::Known, known}}) {
        jobs_.drop(beginJob(wanted.role).key);
        const std::vector<PrintId> present = document_.printsIn(wanted.role);
        const auto same =
            std::ranges::find(present, wanted.print, [this](PrintId id) { return document_.print(id).print; });
        if (same != present.end()) {
            document_.show(*same);
        } else {
            edits.emplace_back(PutPrint{document_.newPrintId(), wanted});
        }
    }
    document_.push(action, std::move(edits));
}

void Intake::makeTransformed(PrintId source, const Scale& scale, const KnownTransform& transform) {
    const Print& original = document_.print(source).print;
    bring(Role::Known, translatable("Engine", "Make Transformed Print"), [source, transform, original, scale] {
        return std::vector{
            CasePrint{Role::Known, transformPrint(original, scale, transform), {}, Derivation{source, transform}}};
    });
}

JobRequest Intake::beginJob(Role role) {
    emit started(role);
    return {QStringLiteral("open %1").arg(static_cast<int>(role)), tr("Opening"),
            [this, role](const QString& cause) { emit failed(role, cause); }};
}

void Intake::bring(Role role, const QString& text, std::function<std::vector<CasePrint>()> make) {
    jobs_.run(
        beginJob(role), [make = std::move(make)](const Progress&) { return make(); },
        [this, text](std::vector<CasePrint> prints) {
            std::vector<Edit> edits;
            edits.reserve(prints.size());
            for (CasePrint& print : prints) {
                edits.emplace_back(PutPrint{document_.newPrintId(), std::move(print)});
            }
            document_.push(text, std::move(edits));
        });
}

} // namespace ridgemark
