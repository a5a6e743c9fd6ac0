#include "ui/tools/tool.h"

#include "ui/tools/line_tool.h"
#include "ui/tools/mark_tools.h"
#include "ui/tools/region_tool.h"
#include "ui/workbench/workbench.h"

namespace ridgemark {

std::unique_ptr<Tool> makeTool(ToolKind kind, Workbench& workbench) {
    Document& document = workbench.document;
    switch (kind) {
    case ToolKind::Ending:
        return std::make_unique<MinutiaTool>(document, MinutiaType::Ending);
    case ToolKind::Bifurcation:
        return std::make_unique<MinutiaTool>(document, MinutiaType::Bifurcation);
    case ToolKind::UnknownType:
        return std::make_unique<MinutiaTool>(document, MinutiaType::Unknown);
    case ToolKind::Core:
        return std::make_unique<SingularPointTool>(document, OtherMark::Kind::Core);
    case ToolKind::Delta:
        return std::make_unique<SingularPointTool>(document, OtherMark::Kind::Delta);
    case ToolKind::Pair:
        return std::make_unique<PairTool>(document, workbench.pairing);
    case ToolKind::Region:
        return std::make_unique<RegionTool>(document);
    case ToolKind::Measure:
    case ToolKind::Calibrate:
        return std::make_unique<LineTool>(workbench.view);
    case ToolKind::Select:
    case ToolKind::Lasso:
        break;
    }
    return std::make_unique<SelectTool>(document, kind == ToolKind::Lasso);
}

} // namespace ridgemark
