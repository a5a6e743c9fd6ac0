#include "ui/language/language_menu.h"

#include "engine/io/language.h"
#include "ui/widgets/dialogs.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace ridgemark {
namespace {

struct LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

constexpr const char* languageSetting = "language";

void chooseLanguage(const QString& code, QWidget* window) {
    QSettings().setValue(languageSetting, code);
    auto* box = new QMessageBox(QMessageBox::Information, LanguageMenu::tr("Language"),
                                LanguageMenu::tr("The language changes when you next start Ridgemark."),
                                QMessageBox::Ok, window);
    box->setInformativeText(LanguageMenu::tr("The translations were made by a language model, and no examiner has "
                                             "checked them. In case of doubt, the English wording holds."));
    ask(box, [](const QDialog&) {});
}

} // namespace

QString chosenLanguage() {
    return QSettings().value(languageSetting).toString();
}

void addLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(LanguageMenu::tr("Lan&guage"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* action = group->addAction(menu->addAction(name));
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        QObject::connect(action, &QAction::triggered, menu,
                         [code, window = parent.parentWidget()] { chooseLanguage(code, window); });
    };
    offer(LanguageMenu::tr("As the System"), {});
    for (const Language& language : languages) {
        offer(language.ownName, language.code);
    }
    menu->addSeparator();
    menu->addAction(LanguageMenu::tr("The translations are model-made"))->setEnabled(false);
}

} // namespace ridgemark
