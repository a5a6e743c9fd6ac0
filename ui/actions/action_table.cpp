#include "ui/actions/action_table.h"

#include <QtGlobal>

#include <array>

namespace ridgemark {
namespace {

constexpr auto actionSpecs = std::to_array<ActionSpec>({
    {Act::OpenQuestioned, Menu::File, 0, QT_TRANSLATE_NOOP("Actions", "Open &Questioned Print…"),
     QT_TRANSLATE_NOOP("Actions", "Open a print in the left pane"), "Ctrl+O", "open", false,
     QT_TRANSLATE_NOOP("Actions", "Questioned")},
    {Act::OpenKnown, Menu::File, 0, QT_TRANSLATE_NOOP("Actions", "Open &Known Print…"),
     QT_TRANSLATE_NOOP("Actions", "Open a print in the right pane"), "Ctrl+Shift+O", "open", false,
     QT_TRANSLATE_NOOP("Actions", "Known")},
    {Act::ExampleSameFinger, Menu::File, 1, QT_TRANSLATE_NOOP("Actions", "Example: &Same Finger"),
     QT_TRANSLATE_NOOP("Actions", "Open two synthetic impressions of one finger"), "", nullptr, false,
     QT_TRANSLATE_NOOP("Actions", "Same finger")},
    {Act::ExampleDifferentFingers, Menu::File, 1, QT_TRANSLATE_NOOP("Actions", "Example: &Different Fingers"),
     QT_TRANSLATE_NOOP("Actions", "Open synthetic impressions of two fingers"), "", nullptr, false,
     QT_TRANSLATE_NOOP("Actions", "Different fingers")},
    {Act::ExamplePoorMark, Menu::File, 1, QT_TRANSLATE_NOOP("Actions", "Example: A &Poor Mark"),
     QT_TRANSLATE_NOOP("Actions", "Open a faded synthetic fragment, and a print of the same finger"), "", nullptr,
     false, QT_TRANSLATE_NOOP("Actions", "A poor mark")},
    {Act::Quit, Menu::File, 2, QT_TRANSLATE_NOOP("Actions", "Q&uit"), QT_TRANSLATE_NOOP("Actions", "Close Ridgemark"),
     "Ctrl+Q"},
    {Act::Undo, Menu::Editing, 0, QT_TRANSLATE_NOOP("Actions", "&Undo"),
     QT_TRANSLATE_NOOP("Actions", "Take back the last change"), "Ctrl+Z", "undo"},
    {Act::Redo, Menu::Editing, 0, QT_TRANSLATE_NOOP("Actions", "&Redo"),
     QT_TRANSLATE_NOOP("Actions", "Make the change again"), "Ctrl+Shift+Z", "redo"},
    {Act::Retype, Menu::Editing, 1, QT_TRANSLATE_NOOP("Actions", "Change &Type"),
     QT_TRANSLATE_NOOP("Actions", "Switch the selected minutiae between ending and bifurcation"), "T"},
    {Act::TurnLeft, Menu::Editing, 1, QT_TRANSLATE_NOOP("Actions", "Aim &Anticlockwise"),
     QT_TRANSLATE_NOOP("Actions", "Turn the selected minutiae by 5 degrees"), "["},
    {Act::TurnRight, Menu::Editing, 1, QT_TRANSLATE_NOOP("Actions", "Aim &Clockwise"),
     QT_TRANSLATE_NOOP("Actions", "Turn the selected minutiae by 5 degrees"), "]"},
    {Act::Delete, Menu::Editing, 1, QT_TRANSLATE_NOOP("Actions", "&Delete"),
     QT_TRANSLATE_NOOP("Actions", "Delete the selected minutiae"), "Del"},
    {Act::ZoomIn, Menu::View, 0, QT_TRANSLATE_NOOP("Actions", "Zoom &In"),
     QT_TRANSLATE_NOOP("Actions", "Enlarge the print"), "Ctrl++"},
    {Act::ZoomOut, Menu::View, 0, QT_TRANSLATE_NOOP("Actions", "Zoom &Out"),
     QT_TRANSLATE_NOOP("Actions", "Shrink the print"), "Ctrl+-"},
    {Act::Fit, Menu::View, 0, QT_TRANSLATE_NOOP("Actions", "&Fit"),
     QT_TRANSLATE_NOOP("Actions", "Show the whole print"), "Ctrl+0", "fit"},
    {Act::ActualSize, Menu::View, 0, QT_TRANSLATE_NOOP("Actions", "&Actual Pixels"),
     QT_TRANSLATE_NOOP("Actions", "Show one pixel of the print on each pixel of the screen"), "Ctrl+1"},
    {Act::Upright, Menu::View, 0, QT_TRANSLATE_NOOP("Actions", "Reset &Rotation"),
     QT_TRANSLATE_NOOP("Actions", "Undo any turning of the view"), "Ctrl+2"},
    {Act::Link, Menu::View, 1, QT_TRANSLATE_NOOP("Actions", "&Link the Views"),
     QT_TRANSLATE_NOOP("Actions", "Pan, zoom and turn both prints together"), "L", "link", true,
     QT_TRANSLATE_NOOP("Actions", "Link")},
    {Act::LightTheme, Menu::View, 2, QT_TRANSLATE_NOOP("Actions", "Light &Theme"),
     QT_TRANSLATE_NOOP("Actions", "Switch between the dark and the light theme"), "", nullptr, true},
    {Act::Compare, Menu::Compare, 0, QT_TRANSLATE_NOOP("Actions", "&Compare"),
     QT_TRANSLATE_NOOP("Actions", "Run the SOM on the two prints, with the marks as corrected"), "Ctrl+Return",
     "compare"},
    {Act::Cancel, Menu::Compare, 0, QT_TRANSLATE_NOOP("Actions", "Ca&ncel"),
     QT_TRANSLATE_NOOP("Actions", "Stop the work in progress"), "Esc"},
    {Act::KnownTransform, Menu::Compare, 0, QT_TRANSLATE_NOOP("Actions", "Known &Transform…"),
     QT_TRANSLATE_NOOP("Actions", "Make the known print from the questioned one, so that the truth is known"), "Ctrl+T",
     "transform", false, QT_TRANSLATE_NOOP("Actions", "Known Transform")},
    {Act::Play, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "&Play"),
     QT_TRANSLATE_NOOP("Actions", "Play or pause the SOM's run"), "P", "play", true},
    {Act::FirstStep, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Go to &Start"),
     QT_TRANSLATE_NOOP("Actions", "Show the map before any input"), "Home", "start"},
    {Act::PreviousApplied, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Pre&vious Applied Update"),
     QT_TRANSLATE_NOOP("Actions", "Go back to the last input that moved the map"), "Shift+,", "previous-applied"},
    {Act::PreviousStep, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Step &Back"),
     QT_TRANSLATE_NOOP("Actions", "Show the previous iteration"), ",", "previous"},
    {Act::NextStep, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Step &Forward"),
     QT_TRANSLATE_NOOP("Actions", "Show the next iteration"), ".", "next"},
    {Act::NextApplied, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Next &Applied Update"),
     QT_TRANSLATE_NOOP("Actions", "Go on to the next input that moved the map"), "Shift+.", "next-applied"},
    {Act::ResultStep, Menu::Compare, 1, QT_TRANSLATE_NOOP("Actions", "Go to &Result"),
     QT_TRANSLATE_NOOP("Actions", "Show the iteration that gave the score"), "End", "result"},
    {Act::SelectTool, Menu::Tools, 0, QT_TRANSLATE_NOOP("Actions", "&Select"),
     QT_TRANSLATE_NOOP("Actions", "Click a mark to select it, drag it to move it, and drag its handle to aim it"), "V",
     "select", true},
    {Act::EndingTool, Menu::Tools, 0, QT_TRANSLATE_NOOP("Actions", "&Ending"),
     QT_TRANSLATE_NOOP("Actions", "Press to place a ridge ending, and drag to aim it"), "E", "ending", true},
    {Act::BifurcationTool, Menu::Tools, 0, QT_TRANSLATE_NOOP("Actions", "&Bifurcation"),
     QT_TRANSLATE_NOOP("Actions", "Press to place a bifurcation, and drag to aim it"), "B", "bifurcation", true},
    {Act::CoreTool, Menu::Tools, 0, QT_TRANSLATE_NOOP("Actions", "&Core"),
     QT_TRANSLATE_NOOP("Actions", "Click to put the core there"), "C", "core", true},
    {Act::SetResolution, Menu::Tools, 1, QT_TRANSLATE_NOOP("Actions", "Set &Resolution…"),
     QT_TRANSLATE_NOOP("Actions", "State the resolution of the print in the active pane"), "Ctrl+R"},
    {Act::AnalyseAgain, Menu::Tools, 1, QT_TRANSLATE_NOOP("Actions", "&Analyse Again"),
     QT_TRANSLATE_NOOP("Actions", "Analyse the print in the active pane again, keeping your corrections"), "F5"},
    {Act::About, Menu::Help, 0, QT_TRANSLATE_NOOP("Actions", "&About Ridgemark"),
     QT_TRANSLATE_NOOP("Actions", "Show the version")},
});

constexpr std::array menuTitles{QT_TRANSLATE_NOOP("Actions", "&File"),  QT_TRANSLATE_NOOP("Actions", "&Edit"),
                                QT_TRANSLATE_NOOP("Actions", "&View"),  QT_TRANSLATE_NOOP("Actions", "&Compare"),
                                QT_TRANSLATE_NOOP("Actions", "&Tools"), QT_TRANSLATE_NOOP("Actions", "&Help")};

} // namespace

std::span<const ActionSpec> actionTable() {
    return actionSpecs;
}

const char* menuTitle(Menu menu) {
    return menuTitles.at(static_cast<std::size_t>(menu));
}

} // namespace ridgemark
