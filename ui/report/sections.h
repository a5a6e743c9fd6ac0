#pragma once

#include "engine/casework/storage/stored_case.h"

#include <QCoreApplication>

// The parts of a report, in order. Their drawings refer to the case, which must outlive the pages.
namespace ridgemark {

class Pages;

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

void addPrints(Pages& pages, const StoredCase& stored);
void addAnalyses(Pages& pages, const Case& held);
void addComparisons(Pages& pages, const Case& held);
void addVerifications(Pages& pages, const StoredCase& stored);
void addMachineResults(Pages& pages, const Case& held);
void addHistory(Pages& pages, const Case& held);

/// When and by whom, and the entry's number.
[[nodiscard]] QString stampOf(const Entry& entry);

} // namespace ridgemark
