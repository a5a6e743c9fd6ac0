#pragma once

#include <QStringList>

#include <vector>

namespace ridgemark {

enum class Columns : std::uint8_t {
    Figures, ///< The first to the left, and the others to the right.
    AllLeft,
};

/// For a font of fixed width. The first row is the longest.
[[nodiscard]] QString textTable(const std::vector<QStringList>& rows, Columns columns = Columns::Figures);

} // namespace ridgemark
