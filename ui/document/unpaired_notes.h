#pragma once

#include "ui/document/pairing.h"

namespace ridgemark {

/// The selected minutiae that the examiner has not paired.
[[nodiscard]] std::vector<Minutia> selectedUnpaired(const Document& document, const Pairing& pairing);

/// Gives them the note, or withdraws it if all of them have it already.
void toggleUnpaired(Document& document, const Pairing& pairing, Unpaired note);

} // namespace ridgemark
