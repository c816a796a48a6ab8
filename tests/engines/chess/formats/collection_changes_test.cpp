#include "engines/chess/formats/collection.h"
#include "engines/common/random.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class CollectionChangesTest : public QObject {
    Q_OBJECT

    static Collection numbered(int count) {
        std::string epd;
        for (int number = 0; number < count; ++number) {
            epd += "k7/8/8/8/8/8/8/K7 w - - id \"" + std::to_string(number) + "\";\n";
        }
        return Collection::load(sourceOf(epd)).value();
    }

    static std::string namesIn(const Collection& collection) {
        std::string names;
        for (std::size_t index = 0; index < collection.size(); ++index) {
            names += collection.row(index).title() + ' ';
        }
        return names;
    }

private slots:
    void anyVersionIsRebuiltFromAnyOther() {
        Random random(3);
        std::vector<Collection> versions{numbered(20)};
        for (int edit = 0; edit < 18; ++edit) {
            Collection next = versions.back();
            const std::size_t index = random.below(next.size());
            if (edit % 3 == 0) {
                next.erase(index);
            } else if (edit % 3 == 1) {
                next.move(index, random.below(next.size()));
            } else {
                next.insert(index, {.tags = {{"Event", "new " + std::to_string(edit)}}});
            }
            versions.push_back(next);
        }
        versions.emplace_back();
        for (const Collection& base : versions) {
            for (const Collection& wanted : versions) {
                QCOMPARE(namesIn(base.withChanges(wanted.changesSince(base)).value()), namesIn(wanted));
            }
        }
    }

    void oneEditOfALargeFileIsThreeRuns() {
        const Collection base = numbered(1000);
        Collection edited = base;
        edited.replace(500, {});
        QCOMPARE(edited.changesSince(base).size(), 3U);
    }

    void changesToAnotherFileAreRefused() {
        QVERIFY(!numbered(3).withChanges({{2, 2, nullptr}}));
        QVERIFY(!numbered(3).withChanges({{0, 2, nullptr}, {1, 1, nullptr}}));
    }
};

RECKONER_TEST(CollectionChangesTest)

} // namespace reckoner::chess

#include "collection_changes_test.moc"
