#include "engine/io/files.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/refusal.h"

#include <QDir>

namespace {

const ridgemark::testing::ParserUnderTest& fuzzedParser() {
    static const auto parsers = ridgemark::testing::parsersUnderTest();
    return *std::ranges::find(parsers, RIDGEMARK_PARSER, &ridgemark::testing::ParserUnderTest::name);
}

} // namespace

/// Puts the seeds into corpus/PARSER.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const QDir corpus("corpus/" RIDGEMARK_PARSER);
    corpus.mkpath(".");
    for (int number = 0; const ridgemark::Bytes& seed : fuzzedParser().seeds()) {
        ridgemark::writeFile(corpus.filePath(QString("seed-%1").arg(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    (void)ridgemark::testing::refusalOf([=] { fuzzedParser().parse({data, size}); });
    return 0;
}
