#pragma once

#include "engine/core/error.h"
#include "engine/io/message_text.h"

#include <optional>

namespace ridgemark {

/// The index, or 0 when there is just one item. Otherwise it throws a usage Error: the request, whose %1 becomes a
/// list of the items' names, numbered from 1.
template <typename Named>
[[nodiscard]] int chooseOne(const std::vector<Named>& items, std::optional<int> index, const char* request) {
    if (index ? *index >= 0 && *index < std::ssize(items) : items.size() == 1) {
        return index.value_or(0);
    }
    QString list;
    for (int number = 0; const Named& item : items) {
        list += QStringLiteral("\n  %1  %2").arg(QString::number(++number), describe(item.name));
    }
    throw Error(ErrorKind::Usage, {request, {list.toStdString()}});
}

} // namespace ridgemark
