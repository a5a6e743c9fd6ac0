#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace ridgemark {

/// Synthetic inputs that nothing was tuned to, of one size or of ten times that.
class SizedInputs {
public:
    explicit SizedInputs(int size);

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    /// Says the size.
    [[nodiscard]] QString label(const QString& feature) const;
    /// The questioned image, which shows as many fingers as the size, in each format that can be written here.
    [[nodiscard]] QStringList formats() const;
    /// Writes a folder of 10 fingers for each unit of size, with 4 impressions each, and returns its path.
    [[nodiscard]] QString writePrints() const;

    [[nodiscard]] QString questioned() const { return path("questioned.png"); }
    [[nodiscard]] QString known() const { return path("known.png"); }

private:
    int size_;
    QTemporaryDir folder_;
};

} // namespace ridgemark
