#include "ui/panels/print_panel.h"

#include "ui/actions/actions.h"
#include "ui/document/print_editor.h"
#include "ui/document/print_text.h"
#include "ui/panels/step_editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace ridgemark {
namespace {

/// The size of the list if there is none.
int rowOfKind(const std::vector<Adjustment>& steps, const Adjustment& kind) {
    return static_cast<int>(std::ranges::find(steps, kind.index(), &Adjustment::index) - steps.begin());
}

} // namespace

PrintPanel::PrintPanel(Document& document, const Actions& actions)
    : document_(document), heading_(makeLabel({}, "heading")), encoding_(makeParagraph({}, "quiet")),
      label_(new QLineEdit), list_(new QListWidget), editor_(new StepEditor), invert_(actions[Act::AdjustInvert]),
      mirror_(actions[Act::AdjustMirror]) {
    encoding_->setObjectName("encoding");
    label_->setObjectName("label");
    label_->setAccessibleName(tr("Label"));
    list_->setObjectName("adjustments");
    list_->setAccessibleName(tr("Adjustments, in the order in which they apply"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(6);
    layout->addWidget(heading_);
    auto* labelRow = new QHBoxLayout;
    labelRow->addWidget(makeLabel(label_->accessibleName()));
    labelRow->addWidget(label_, 1);
    layout->addLayout(labelRow);
    layout->addWidget(encoding_);
    layout->addLayout(makeButtonRow(actions, {Act::RegionTool, Act::CalibrateTool}));
    layout->addLayout(makeButtonRow(actions, {Act::NewPrint}));
    layout->addSpacing(4);
    layout->addLayout(makeListButtons());
    layout->addLayout(makeAddButtons(actions));
    layout->addWidget(list_);
    layout->addWidget(editor_);
    layout->addStretch();

    actions.on(Act::LabelPrint, [this] {
        emit wanted();
        label_->setFocus();
        label_->selectAll();
    });
    const auto beginGesture = [this] { gesture_ = document_.newGesture(); };
    connect(label_, &QLineEdit::textEdited, this,
            [this](const QString& text) { PrintEditor(document_, *print_, gesture_).setLabel(text); });
    connect(label_, &QLineEdit::editingFinished, this, beginGesture);
    connect(label_, &QLineEdit::returnPressed, label_, &QWidget::clearFocus); // The tools' keys work again.
    connect(editor_, &StepEditor::begun, this, beginGesture);
    connect(editor_, &StepEditor::edited, this, [this](const Adjustment& step) {
        std::vector<Adjustment> changed = steps();
        changed.at(list_->currentRow()) = step;
        commit(translatable("Engine", "Change Adjustment"), changed, list_->currentRow(), gesture_);
    });
    connect(list_, &QListWidget::currentRowChanged, this, beginGesture);
    connect(list_, &QListWidget::currentRowChanged, this, &PrintPanel::showCurrentStep);
    refresh();
}

void PrintPanel::setPrint(std::optional<PrintId> print) {
    if (std::exchange(print_, print) != print) {
        gesture_ = document_.newGesture();
    }
    refresh();
}

QLayout* PrintPanel::makeAddButtons(const Actions& actions) {
    const std::array<std::pair<Act, Adjustment>, 6> kinds{{{Act::AdjustChannel, ChooseChannel{}},
                                                           {Act::AdjustLevels, Levels{}},
                                                           {Act::AdjustContrast, LocalContrast{}},
                                                           {Act::AdjustInvert, Invert{}},
                                                           {Act::AdjustRotate, Rotate{}},
                                                           {Act::AdjustMirror, Mirror{}}}};
    for (const auto& [act, step] : kinds) {
        actions.on(act, [this, kind = step] { request(kind); });
    }
    auto* rows = new QVBoxLayout;
    rows->setSpacing(4);
    for (std::size_t first = 0; first < kinds.size(); first += 2) {
        rows->addLayout(makeButtonRow(actions, {kinds.at(first).first, kinds.at(first + 1).first}));
    }
    return rows;
}

QLayout* PrintPanel::makeListButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(makeLabel(tr("Adjustments"), "heading"), 1);
    const auto add = [&](const char* icon, const QString& text, const auto& handler) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(themedIcon(icon));
        button->setIconSize({12, 12});
        button->setText(text);
        button->setToolTip(text);
        connect(button, &QToolButton::clicked, this, handler);
        row->addWidget(button);
        return button;
    };
    listButtons_ = {add("earlier", tr("Apply this adjustment earlier"), [this] { moveStep(-1); }),
                    add("later", tr("Apply this adjustment later"), [this] { moveStep(1); }),
                    add("close", tr("Remove this adjustment"), [this] { removeStep(); })};
    return row;
}

void PrintPanel::request(const Adjustment& step) {
    const bool isSwitch = std::holds_alternative<Invert>(step) || std::holds_alternative<Mirror>(step);
    std::vector<Adjustment> changed = steps();
    if (const int row = rowOfKind(changed, step); row == std::ssize(changed)) {
        changed.push_back(step);
        commit(translatable("Engine", "Add Adjustment"), changed, row);
    } else {
        list_->setCurrentRow(row);
        if (isSwitch) {
            removeStep();
        }
    }
    if (!isSwitch) {
        emit wanted();
    }
}

void PrintPanel::removeStep() {
    std::vector<Adjustment> changed = steps();
    changed.erase(changed.begin() + list_->currentRow());
    commit(translatable("Engine", "Remove Adjustment"), changed, std::min(list_->currentRow(), list_->count() - 2));
}

void PrintPanel::moveStep(int by) {
    std::vector<Adjustment> changed = steps();
    const int row = list_->currentRow();
    std::swap(changed.at(row), changed.at(row + by));
    commit(translatable("Engine", "Reorder Adjustments"), changed, row + by);
}

void PrintPanel::commit(const QString& text, const std::vector<Adjustment>& steps, int row, Gesture gesture) {
    PrintEditor(document_, *print_, gesture).setAdjustments(text, steps);
    list_->setCurrentRow(row);
}

void PrintPanel::refresh() {
    const Print print = print_ ? document_.print(*print_).print : Print{};
    setEnabled(print_.has_value());
    heading_->setText(print_ ? roleName(document_.print(*print_).role) : tr("No print is open"));
    encoding_->setText(print_ ? encodingText(*print.image) : QString());
    if (const QString label = QString::fromStdString(print.label); label != label_->text()) {
        label_->setText(label);
    }
    const auto count = static_cast<int>(print.adjustments.size());
    invert_->setChecked(rowOfKind(print.adjustments, Invert{}) < count);
    mirror_->setChecked(rowOfKind(print.adjustments, Mirror{}) < count);

    const QSignalBlocker silence(list_);
    const int row = std::min(std::max(list_->currentRow(), 0), count - 1);
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    for (int index = 0; index < count; ++index) {
        QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
        item->setText(adjustmentText(print.adjustments[index]));
    }
    list_->setFixedHeight(count * list_->sizeHintForRow(0) + 8);
    list_->setVisible(count > 0);
    list_->setCurrentRow(row);
    showCurrentStep();
}

void PrintPanel::showCurrentStep() {
    const int row = list_->currentRow();
    const auto& [earlier, later, remove] = listButtons_;
    earlier->setEnabled(row > 0);
    later->setEnabled(row >= 0 && row + 1 < list_->count());
    remove->setEnabled(row >= 0);
    editor_->setVisible(row >= 0);
    if (row >= 0) {
        editor_->showStep(document_.print(*print_).print, row);
    }
}

} // namespace ridgemark
