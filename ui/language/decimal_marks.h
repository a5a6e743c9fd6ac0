#pragma once

class QObject;

namespace ridgemark {

/// While the owner lives, every number field takes both a comma and a point as the decimal mark. Qt would drop the
/// one that is not the language's, and read 2.5 as 25 in German.
void acceptEitherDecimalMark(QObject& owner);

} // namespace ridgemark
