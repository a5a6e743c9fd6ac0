#include "engine/formats/skin_position.h"

#include <array>

namespace ridgemark {

Message skinPositionName(int code) {
    static constexpr std::array names{
        translatable("Engine", "Unknown finger"),
        translatable("Engine", "Right thumb"),
        translatable("Engine", "Right index finger"),
        translatable("Engine", "Right middle finger"),
        translatable("Engine", "Right ring finger"),
        translatable("Engine", "Right little finger"),
        translatable("Engine", "Left thumb"),
        translatable("Engine", "Left index finger"),
        translatable("Engine", "Left middle finger"),
        translatable("Engine", "Left ring finger"),
        translatable("Engine", "Left little finger"),
        translatable("Engine", "Right thumb, plain"),
        translatable("Engine", "Left thumb, plain"),
        translatable("Engine", "Right four fingers, plain"),
        translatable("Engine", "Left four fingers, plain"),
        translatable("Engine", "Both thumbs, plain"),
        translatable("Engine", "Right extra digit"),
        translatable("Engine", "Left extra digit"),
        translatable("Engine", "Unknown ridge skin"),
        translatable("Engine", "Finger joints or tip"),
        translatable("Engine", "Unknown palm"),
        translatable("Engine", "Right full palm"),
        translatable("Engine", "Right writer's palm"),
        translatable("Engine", "Left full palm"),
        translatable("Engine", "Left writer's palm"),
        translatable("Engine", "Right lower palm"),
        translatable("Engine", "Right upper palm"),
        translatable("Engine", "Left lower palm"),
        translatable("Engine", "Left upper palm"),
        translatable("Engine", "Right palm, other"),
        translatable("Engine", "Left palm, other"),
        translatable("Engine", "Right interdigital area"),
        translatable("Engine", "Right thenar"),
        translatable("Engine", "Right hypothenar"),
        translatable("Engine", "Left interdigital area"),
        translatable("Engine", "Left thenar"),
        translatable("Engine", "Left hypothenar"),
        translatable("Engine", "Right grasp"),
        translatable("Engine", "Left grasp"),
    };
    if (code >= 0 && code < std::ssize(names)) {
        return {names[code]};
    }
    return {translatable("Engine", "Position %1"), {std::to_string(code)}};
}

} // namespace ridgemark
