#pragma once

#include "app/command.h"
#include "engine/workflows/exchange.h"

// Options about what is read from a file and written to one. Each writes to a target that must outlive it.
namespace ridgemark {

/// Takes a number from 1, and stores an index from 0.
[[nodiscard]] Option indexOption(const char* name, const QString& help, std::optional<int>& target);
[[nodiscard]] Option imageOption(std::optional<int>& target);
[[nodiscard]] Option xytOption(std::optional<XytForm>& target);
/// The details of a latent search file.
void addSearchOptions(std::vector<Option>& options, SearchRequestDetails& target);

} // namespace ridgemark
