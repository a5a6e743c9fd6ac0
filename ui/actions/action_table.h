#pragma once

#include <cstdint>
#include <span>

namespace ridgemark {

/// Everything that the user can ask for.
enum class Act : std::uint8_t {
    OpenQuestioned,
    OpenKnown,
    ExampleSameFinger,
    ExampleDifferentFingers,
    ExamplePoorMark,
    Quit,
    Undo,
    Redo,
    Retype,
    TurnLeft,
    TurnRight,
    Delete,
    SelectTool,
    EndingTool,
    BifurcationTool,
    CoreTool,
    SetResolution,
    AnalyseAgain,
    ZoomIn,
    ZoomOut,
    Fit,
    ActualSize,
    Upright,
    Link,
    LightTheme,
    Compare,
    Cancel,
    KnownTransform,
    Play,
    FirstStep,
    PreviousApplied,
    PreviousStep,
    NextStep,
    NextApplied,
    ResultStep,
    About,
};

enum class Menu : std::uint8_t { File, Editing, View, Compare, Tools, Help };

/// One row feeds the menu, the shortcut, the tooltip and any button. Texts are translated in the context "Actions".
struct ActionSpec {
    Act act;
    Menu menu;
    int section; ///< A separator stands between sections.
    const char* text;
    const char* explanation;
    const char* shortcut = "";
    const char* icon = nullptr;
    bool checkable = false;
    const char* buttonText = nullptr; ///< Where the menu's text is too long for a button.
};

/// In the order of the menus.
[[nodiscard]] std::span<const ActionSpec> actionTable();
[[nodiscard]] const char* menuTitle(Menu menu);

} // namespace ridgemark
