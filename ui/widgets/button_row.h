#pragma once

#include "ui/actions/action_table.h"

#include <initializer_list>

class QBoxLayout;

namespace ridgemark {

class Actions;

/// Outlined buttons that share the width.
[[nodiscard]] QBoxLayout* makeButtonRow(const Actions& actions, std::initializer_list<Act> acts);

} // namespace ridgemark
