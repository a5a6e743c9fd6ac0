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

} // namespace ridgemark
