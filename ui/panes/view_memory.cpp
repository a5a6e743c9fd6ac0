#include "ui/panes/view_memory.h"

#include "ui/canvas/canvas.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/workbench/workbench.h"

#include <QCryptographicHash>
#include <QSettings>

#include <utility>

namespace ridgemark {
namespace {

constexpr qsizetype mostRememberedCases = 20;

/// The latest first.
QVariantList rememberedCases() {
    return QSettings().value("caseViews").toList();
}

QString viewKey(PrintId id) {
    return QStringLiteral("view %1").arg(static_cast<uint>(id));
}

QString pictureKey(Role role) {
    return QStringLiteral("picture %1").arg(static_cast<int>(role));
}

} // namespace

ViewMemory::ViewMemory(Workbench& workbench, PanePair& panes) : QObject(&panes), workbench_(workbench), panes_(panes) {
    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, &ViewMemory::write);
    connect(&workbench.keeper, &CaseKeeper::reached, this, &ViewMemory::followCase);
    connect(&workbench.document, &Document::emptied, this, [this] {
        write();
        key_.clear();
    });
    connect(&workbench.view, &ViewState::changed, this, &ViewMemory::note);
    for (const Role role : roles) {
        connect(&panes.pane(role).canvas(), &Canvas::viewChanged, this, &ViewMemory::note);
    }
}

ViewMemory::~ViewMemory() {
    write();
}

void ViewMemory::followCase() {
    const Case& held = workbench_.document.held();
    if (!key_.isEmpty() || held.history.empty()) {
        return;
    }
    // A case's first entry stays the same when its file is moved or copied.
    const Entry& first = held.history.front();
    const QByteArray identity = QByteArray::fromStdString(first.time + first.author.account + first.text);
    const QString key = QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex());
    for (const QVariant& kept : rememberedCases()) {
        if (kept.toMap().value("case") == key) {
            restore(kept.toMap());
        }
    }
    key_ = key;
    note();
}

void ViewMemory::restore(const QVariantMap& kept) {
    Layers layers;
    for (const QVariant& layer : kept.value("layers").toList()) {
        layers.insert(static_cast<Layer>(layer.toInt()));
    }
    workbench_.view.set(&ViewSettings::layers, layers);
    for (const Role role : roles) {
        // Whether the original or the adjusted picture shows is up to the print.
        if (const auto picture = static_cast<BaseLayer>(kept.value(pictureKey(role)).toInt());
            picture > BaseLayer::Adjusted && picture <= BaseLayer::Thinned) {
            panes_.pane(role).setBaseLayer(picture);
        }
        for (const PrintId id : workbench_.document.printsIn(role)) {
            if (const QVariantList view = kept.value(viewKey(id)).toList(); view.value(2).toDouble() > 0) {
                panes_.pane(role).canvas().restoreView(id, {{view.value(0).toDouble(), view.value(1).toDouble()},
                                                            view.value(2).toDouble(),
                                                            view.value(3).toDouble(),
                                                            view.value(4).toBool()});
            }
        }
    }
}

void ViewMemory::note() {
    // The panes are emptied, one by one, just before another case is announced.
    if (key_.isEmpty() || workbench_.document.held().history.empty()) {
        return;
    }
    QVariantList layers;
    for (const Layer layer : workbench_.view.settings().layers) {
        layers.push_back(static_cast<int>(layer));
    }
    unwritten_ = {{"case", key_}, {"layers", layers}};
    for (const Role role : roles) {
        unwritten_[pictureKey(role)] = static_cast<int>(panes_.pane(role).baseLayer());
        for (const auto& [id, view] : panes_.pane(role).canvas().movedViews()) {
            unwritten_[viewKey(id)] = QVariantList{view.centre.x, view.centre.y, view.zoom, view.angle, view.mirrored};
        }
    }
    pause_.start();
}

void ViewMemory::write() {
    if (!unwritten_.isEmpty()) {
        QVariantList cases = rememberedCases();
        cases.removeIf([this](const QVariant& kept) { return kept.toMap().value("case") == unwritten_.value("case"); });
        cases.prepend(std::exchange(unwritten_, {}));
        QSettings().setValue("caseViews", cases.mid(0, mostRememberedCases));
    }
}

} // namespace ridgemark
