#include "tests/support/small_disk.h"

#include <QDirIterator>
#include <QStorageInfo>

#include <sys/mount.h>

#include <algorithm>

namespace ridgemark::testing {
namespace {

constexpr const char* ballastName = "ballast";

} // namespace

SmallDisk::SmallDisk()
    : mounted_(mount("tmpfs", QFile::encodeName(folder_.path()).constData(), "tmpfs", 0, "size=8m,mode=700") == 0) {}

SmallDisk::~SmallDisk() {
    if (mounted_) {
        umount2(QFile::encodeName(folder_.path()).constData(), MNT_DETACH);
    }
}

QStringList SmallDisk::files() const {
    QStringList names;
    for (QDirIterator each(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        names.push_back(QDir(folder_.path()).relativeFilePath(each.next()));
    }
    names.removeAll(ballastName);
    names.sort();
    return names;
}

void SmallDisk::leaveFree(qint64 bytes) const {
    makeRoom();
    QFile ballast(filePath(ballastName));
    QVERIFY(ballast.open(QIODevice::WriteOnly));
    ballast.write(QByteArray(std::max<qint64>(0, QStorageInfo(folder_.path()).bytesAvailable() - bytes), 'x'));
}

void SmallDisk::makeRoom() const {
    QFile::remove(filePath(ballastName));
}

} // namespace ridgemark::testing
