#pragma once

#include "engine/core/message.h"

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace ridgemark {

enum class ErrorKind : std::uint8_t {
    File,  ///< A file cannot be read or written.
    Usage, ///< The request itself is wrong, such as an option out of range.
};

/// The one error type. The command dispatcher and the job runner catch it.
class Error : public std::runtime_error {
public:
    /// The file is the path or name that the cause is about, in UTF-8, or empty.
    Error(ErrorKind kind, Message cause, std::string file = {})
        : std::runtime_error(cause.english()), kind_(kind), cause_(std::move(cause)), file_(std::move(file)) {}

    [[nodiscard]] ErrorKind kind() const { return kind_; }
    [[nodiscard]] const Message& cause() const { return cause_; }
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    ErrorKind kind_;
    Message cause_;
    std::string file_;
};

/// Refuses a file. Whoever knows the file's name adds it, through namingFile.
[[noreturn]] inline void refuse(const char* cause, std::vector<std::string> arguments = {}) {
    throw Error(ErrorKind::File, {cause, std::move(arguments)});
}

/// Throws a usage Error unless the condition holds.
inline void insistOn(bool condition, const char* otherwise, std::vector<std::string> arguments = {}) {
    if (!condition) {
        throw Error(ErrorKind::Usage, {otherwise, std::move(arguments)});
    }
}

/// Calls parse, and adds the file's name to any Error that it throws.
template <typename Parse>
auto namingFile(const std::string& path, const Parse& parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw Error(error.kind(), error.cause(), path);
    }
}

} // namespace ridgemark
