#pragma once

#include "engine/matching/classic/classic_options.h"

#include <QWidget>

class QFormLayout;

namespace ridgemark {

class Comparer;

/// The classic SOM's parameters and seed.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(Comparer& comparer);

private:
    struct Field {
        const char* name;
        QString label;
        QString explanation;
        double least;
        double most;
        double step;
        int decimals = 0;
    };

    template <typename Value>
    void addField(Value ClassicOptions::* option, const Field& field);
    void setClassic(const ClassicOptions& classic);

    Comparer& comparer_;
    QFormLayout* form_;
};

} // namespace ridgemark
