#pragma once

#include <QCoreApplication>

namespace ridgemark {

/// The translation context of the examination's forms and views.
struct Stages {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

} // namespace ridgemark
