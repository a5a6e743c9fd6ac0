#pragma once

#include "engine/core/marks.h"
#include "engine/core/message.h"

#include <optional>
#include <span>
#include <vector>

namespace ridgemark {

/// The paper's neurons are the bifurcations. Marks that the examiner added, and marks of unknown type, count too.
[[nodiscard]] bool isClassicNeuron(const Minutia& minutia);

/// The minutiae that are neurons, in their order.
[[nodiscard]] std::vector<Minutia> classicNeurons(std::span<const Minutia> minutiae);

/// Why the SOM cannot run on these neurons: there are none, or more than any one finger has.
[[nodiscard]] std::optional<Message> classicRefusal(std::span<const Minutia> neurons);

/// The paper's warning that neurons (in working pixels) are too few or too close together to register a print well.
[[nodiscard]] std::optional<Message> classicWarning(std::span<const Minutia> neurons);

} // namespace ridgemark
