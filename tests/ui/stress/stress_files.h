#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace ridgemark::testing {

/// Small prints, odd images and a gallery, in a folder that outlasts the windows that work in it.
class StressFiles {
public:
    StressFiles();

    [[nodiscard]] QString filePath(const QString& name) const { return folder_.filePath(name); }
    /// Two impressions each of three fingers.
    [[nodiscard]] QString printsFolder() const { return filePath("prints"); }
    [[nodiscard]] QStringList prints() const { return matching({"prints/*"}); }
    /// It holds the first four prints.
    [[nodiscard]] QString gallery() const { return filePath("known.ridgegallery"); }
    /// The paths, in order. A pattern may begin with a folder.
    [[nodiscard]] QStringList matching(const QStringList& patterns) const;

private:
    QTemporaryDir folder_;
};

} // namespace ridgemark::testing
