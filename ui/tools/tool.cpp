#include "ui/tools/tool.h"

#include "ui/tools/mark_tools.h"

namespace ridgemark {

std::unique_ptr<Tool> makeTool(ToolKind kind, Document& document) {
    switch (kind) {
    case ToolKind::Ending:
        return std::make_unique<MinutiaTool>(document, MinutiaType::Ending);
    case ToolKind::Bifurcation:
        return std::make_unique<MinutiaTool>(document, MinutiaType::Bifurcation);
    case ToolKind::Core:
        return std::make_unique<CoreTool>(document);
    case ToolKind::Select:
        break;
    }
    return std::make_unique<SelectTool>(document);
}

} // namespace ridgemark
