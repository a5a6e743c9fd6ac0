#pragma once

#include <QString>

namespace ridgemark {

/// A cell that a spreadsheet shows as text: one that would start a formula gets an apostrophe first.
[[nodiscard]] QString csvText(QString text);

/// With a decimal point, no exponent, and the digits that read back as the same number.
[[nodiscard]] QString csvNumber(double number);

} // namespace ridgemark
