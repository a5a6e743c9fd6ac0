#pragma once

#include "engine/formats/ansi_nist/latent_search.h"

#include <QDialog>

#include <vector>

class QLineEdit;

namespace ridgemark {

/// Asks what an agency needs to know of a latent search. The agencies and the attention line are remembered.
class SearchRequestDialog : public QDialog {
    Q_OBJECT

public:
    explicit SearchRequestDialog(QWidget* parent);

    [[nodiscard]] SearchRequestDetails details() const;

private:
    std::vector<std::pair<QLineEdit*, std::string SearchRequestDetails::*>> fields_;
};

} // namespace ridgemark
