#include "ui/panes/print_pane.h"

#include "engine/casework/examination/wording.h"
#include "engine/io/message_text.h"
#include "ui/actions/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/document/print_text.h"
#include "ui/panes/invitation.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dropped_files.h"
#include "ui/widgets/eliding_combo_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QFrame>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace ridgemark {

PrintPane::PrintPane(Workbench& workbench, const Actions& actions, Role role)
    : workbench_(workbench), role_(role), canvas_(new Canvas(workbench, role)), header_(new QFrame),
      names_(new ElidingComboBox), baseLayer_(new QComboBox), refusal_(new Notice(true)), problem_(new Notice),
      pages_(new QStackedWidget), footer_(new QWidget), scale_(new QToolButton), counts_(makeLabel({}, "quiet")) {
    setAcceptDrops(true);
    refusal_->setObjectName("refusal");
    problem_->setObjectName("problem");
    canvas_->setAccessibleName(role == Role::Questioned ? tr("Questioned print") : tr("Known print"));
    canvas_->setContextMenuPolicy(Qt::ActionsContextMenu);
    canvas_->addActions({actions[Act::Retype], actions[Act::Delete], actions[Act::Restore], actions[Act::AcceptPair],
                         actions[Act::BreakPair], actions[Act::Fit], actions[Act::ActualSize]});
    pages_->addWidget(new Invitation(role, actions));
    pages_->addWidget(canvas_);
    makeHeader();
    makeFooter(actions);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addWidget(refusal_);
    layout->addWidget(problem_);
    layout->addWidget(pages_, 1);
    layout->addWidget(footer_);

    const auto tell = [this](Role concerned, const QString& text) {
        if (concerned == role_) {
            refusal_->setText(text);
        }
    };
    connect(&workbench.intake, &Intake::started, this, [tell](Role concerned) { tell(concerned, {}); });
    connect(&workbench.intake, &Intake::failed, this, tell);
    connect(&workbench.comparer, &Comparer::changed, this, &PrintPane::refresh);
    connect(&workbench.document, &Document::emptied, this, [this] {
        plainLayer_ = BaseLayer::Original;
        setBaseLayer(plainLayer_);
    });
    connect(&workbench.jobs, &JobRunner::changed, this, &PrintPane::refresh, Qt::QueuedConnection);
    refresh();
}

void PrintPane::setActive(bool active) {
    setLook(header_, active ? "activeHeader" : "header");
}

BaseLayer PrintPane::baseLayer() const {
    return static_cast<BaseLayer>(baseLayer_->currentIndex());
}

void PrintPane::setBaseLayer(BaseLayer layer) {
    baseLayer_->setCurrentIndex(static_cast<int>(layer));
}

void PrintPane::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // Never a move: the original stays where it is.
        event->accept();
    }
}

void PrintPane::dropEvent(QDropEvent* event) {
    const QStringList files = droppedFiles(*event);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (files.size() == 1) {
        workbench_.intake.open(role_, files.front());
    } else if (files.size() == 2) {
        workbench_.intake.open(Role::Questioned, files.front());
        workbench_.intake.open(Role::Known, files.back());
    } else {
        refusal_->setText(tr("Drop one file, or two to fill both panes."));
    }
}

void PrintPane::makeHeader() {
    setActive(false);
    setLook(names_, "title");
    names_->setObjectName("names");
    names_->setAccessibleName(tr("Print shown"));
    baseLayer_->setObjectName("baseLayer");
    baseLayer_->setAccessibleName(tr("Base layer"));
    baseLayer_->setToolTip(tr("The stage that is shown. Hold backslash or W to see the original."));
    baseLayer_->addItems(baseLayerNames());
    connect(baseLayer_, &QComboBox::currentIndexChanged, this,
            [this](int index) { canvas_->setBaseLayer(static_cast<BaseLayer>(index)); });
    connect(names_, &QComboBox::activated, this,
            [this] { workbench_.document.show(PrintId{names_->currentData().toUInt()}); });

    auto* layout = new QHBoxLayout(header_);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(makeLabel(roleName(role_), "heading"));
    for (QComboBox* box : {names_, baseLayer_}) {
        QSizePolicy policy = box->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        box->setSizePolicy(policy);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, canvas_, qOverload<>(&QWidget::setFocus));
        layout->addWidget(box);
    }
}

void PrintPane::makeFooter(const Actions& actions) {
    setLook(scale_, "quiet");
    scale_->setObjectName("scale");
    scale_->setText(scaleText({}));
    scale_->setToolTip(tr("The resolution and where it comes from. Click to set it."));
    connect(scale_, &QToolButton::clicked, this, [this, setResolution = actions[Act::SetResolution]] {
        canvas_->setFocus();
        setResolution->trigger();
    });
    counts_->setObjectName("counts");
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    counts_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* layout = new QHBoxLayout(footer_);
    layout->setContentsMargins(2, 1, 10, 1);
    layout->addWidget(scale_);
    layout->addWidget(counts_, 1);
    if (role_ == Role::Known) {
        for (const Act act : {Act::PreviousKnown, Act::NextKnown}) {
            QToolButton* button = actions.makeButton(act);
            button->setIconSize({14, 14});
            layout->addWidget(steppers_.emplace_back(button));
        }
    }
}

void PrintPane::refresh() {
    const std::optional<PrintId> id = workbench_.document.shown(role_);
    pages_->setCurrentIndex(id ? 1 : 0);
    for (QWidget* part : std::initializer_list<QWidget*>{names_, baseLayer_, footer_}) {
        part->setHidden(!id);
    }
    if (id) {
        refreshNames();
        refreshFindings(*id);
    } else if (role_ == Role::Known && workbench_.document.knownsHidden()) {
        problem_->setText(tr("Known prints are hidden until you finish the analysis of the questioned print. In the "
                             "case so far: %L1.")
                              .arg(workbench_.document.printsIn(role_).size()));
    } else {
        problem_->setText({});
    }
}

void PrintPane::refreshNames() {
    const Document& document = workbench_.document;
    const PrintId shown = *document.shown(role_);
    const std::vector<PrintId> ids = document.printsIn(role_);
    QStringList texts;
    for (const PrintId id : ids) {
        const QString name = displayName(document.print(id).print);
        texts.push_back(document.held().examination.details ? printName(document.held(), id) + " · " + name : name);
    }
    if (auto listed = std::pair(ids, texts); std::exchange(listed_, listed) != listed) {
        names_->clear();
        for (std::size_t index = 0; index < ids.size(); ++index) {
            names_->addItem(texts.at(static_cast<qsizetype>(index)), static_cast<uint>(ids[index]));
        }
    }
    for (QWidget* button : steppers_) {
        button->setVisible(ids.size() > 1);
    }
    names_->setCurrentIndex(names_->findData(static_cast<uint>(shown)));
    const QString path = QString::fromStdString(document.print(shown).print.image->file->path);
    names_->setToolTip(Qt::convertFromPlainText(path));
}

void PrintPane::refreshFindings(PrintId id) {
    const PrintState& state = workbench_.document.state(id);
    const Analysis* analysis = state.findings ? &state.findings->analysis : nullptr;
    const bool unusable = analysis != nullptr && analysis->cannotAssess;
    problem_->setText(unusable ? tr("Cannot assess. %1").arg(describe(*analysis->cannotAssess)) : state.problem);
    scale_->setText(scaleText(workbench_.document.scale(id)));
    // The first tonal adjustment shows itself, and the original comes back when the last one goes.
    if (const BaseLayer plain = state.plainLayer();
        std::exchange(plainLayer_, plain) != plain &&
        baseLayer_->currentIndex() <= static_cast<int>(BaseLayer::Adjusted)) {
        baseLayer_->setCurrentIndex(static_cast<int>(plain));
    }

    const std::vector<Minutia>& minutiae = state.marks.minutiae;
    QStringList counts{tr("Minutiae: %L1").arg(minutiae.size())};
    if (role_ == Role::Questioned && workbench_.comparer.options().method == Method::Classic) {
        const auto isNeuron = [this](const Minutia& minutia) { return workbench_.comparer.isClassicNeuron(minutia); };
        counts.push_back(tr("Neurons: %L1").arg(std::ranges::count_if(minutiae, isNeuron)));
    }
    if (analysis != nullptr && analysis->ridges.lightRidges) {
        counts.push_back(tr("Light ridges"));
    }
    counts_->setText(workbench_.document.analysing(id) ? tr("Analysing…") : counts.join("  ·  "));
}

} // namespace ridgemark
