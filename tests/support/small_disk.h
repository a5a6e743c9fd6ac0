#pragma once

#include <QTemporaryDir>
#include <QTest>

namespace ridgemark::testing {

/// A file system of its own, which really fills up.
class SmallDisk {
public:
    SmallDisk();
    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;
    ~SmallDisk();

    [[nodiscard]] bool mounted() const { return mounted_; }
    [[nodiscard]] QString filePath(const QString& name) const { return folder_.filePath(name); }
    /// Those below the top folder too, in order, and without the file that takes up the room.
    [[nodiscard]] QStringList files() const;

    void leaveFree(qint64 bytes) const;
    void makeRoom() const;

private:
    QTemporaryDir folder_;
    bool mounted_;
};

} // namespace ridgemark::testing

#define REQUIRE_MOUNTED(disk)                                                                                          \
    do {                                                                                                               \
        if (!(disk).mounted()) {                                                                                       \
            QSKIP("This test needs the right to mount a tmpfs");                                                       \
        }                                                                                                              \
    } while (false)
