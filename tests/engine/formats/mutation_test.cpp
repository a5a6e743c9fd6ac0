#include "tests/engine/formats/made_files.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark::testing {

class MutationTest : public QObject {
    Q_OBJECT

    static Bytes mutated(Bytes file, Random& random) {
        for (std::size_t changes = 1 + random.index(3); changes > 0 && file.size() > 1; --changes) {
            const auto at = file.begin() + static_cast<std::ptrdiff_t>(random.index(file.size()));
            switch (random.index(5)) {
            case 0:
                file.erase(at);
                break;
            case 1:
                file.erase(at + 1, file.end());
                break;
            case 2:
                *at = random.index(2) == 0 ? 0 : 255;
                break;
            default:
                *at ^= 1U << random.index(8);
            }
        }
        return file;
    }

private slots:
    void damagedFilesAreReadOrRefusedWithAnError() {
        for (const ParserUnderTest& parser : parsersUnderTest()) {
            Random random(1);
            for (const Bytes& seed : parser.seeds()) {
                QCOMPARE(refusalOf([&] { parser.parse(seed); }), QString());
                int refused = 0;
                for (int trial = 0; trial < 300; ++trial) {
                    const Bytes file = mutated(seed, random);
                    refused += refusalOf([&] { parser.parse(file); }).isEmpty() ? 0 : 1;
                }
                QVERIFY2(refused > 0, parser.name.c_str());
            }
        }
    }
};

RIDGEMARK_TEST(MutationTest)

} // namespace ridgemark::testing

#include "mutation_test.moc"
