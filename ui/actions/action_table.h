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
    OpenCase,
    SaveCase,
    SaveCaseAs,
    CloseCase,
    WriteReport,
    ImportMinutiae,
    UseFileMinutiae,
    ExportMinutiae,
    ExportImage,
    ExportChart,
    CopyChart,
    Quit,
    Undo,
    Redo,
    SelectAll,
    Retype,
    TurnLeft,
    TurnRight,
    Delete,
    Restore,
    ClearMachineMarks,
    GradeGreen,
    GradeYellow,
    GradeRed,
    GradeOrange,
    GradeNone,
    NewPrint,
    LabelPrint,
    ClearRegion,
    RemovePrint,
    PreviousKnown,
    NextKnown,
    AdjustChannel,
    AdjustLevels,
    AdjustContrast,
    AdjustInvert,
    AdjustRotate,
    AdjustMirror,
    SetResolution,
    AnalyseAgain,
    ZoomIn,
    ZoomOut,
    Fit,
    WholeImage,
    ActualSize,
    Upright,
    OtherPane,
    Link,
    SameScale,
    ShowLayers,
    ShowPrint,
    ShowResult,
    ShowPairs,
    ShowMinutiae,
    ShowCase,
    LightTheme,
    Compare,
    CompareMirrored,
    LiveCompare,
    ClassicMethod,
    Cancel,
    KnownTransform,
    Align,
    GhostCursor,
    Blend,
    Flicker,
    Swipe,
    Play,
    FirstStep,
    PreviousApplied,
    PreviousStep,
    NextStep,
    NextApplied,
    ResultStep,
    NextPair,
    PreviousPair,
    AcceptPair,
    RejectPair,
    PinPair,
    NumberPair,
    BreakPair,
    AcceptAllPairs,
    SearchGallery,
    SearchKnowns,
    ShowGallery,
    Evaluate,
    CaseDetails,
    PrintNotes,
    FinishAnalysis,
    NoteDifference,
    NoteOutside,
    ShowChanges,
    Conclude,
    SendPackage,
    ReceivePackage,
    ShowVerification,
    ShowHistory,
    SelectTool,
    LassoTool,
    EndingTool,
    BifurcationTool,
    UnknownTool,
    CoreTool,
    DeltaTool,
    PairTool,
    RegionTool,
    MeasureTool,
    CalibrateTool,
    Manual,
    Shortcuts,
    SelfTest,
    About,
};

enum class Menu : std::uint8_t { File, Editing, Print, View, Compare, Pairs, Identify, Case, Tools, Help };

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
