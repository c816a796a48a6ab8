#include "storage/schema.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/resource_limit.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QSysInfo>
#include <QTemporaryDir>

namespace reckoner::storage {

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    const QJsonObject sample_{{"text", "'); DROP TABLE documents; -- ♔"}, {"number", 7}};

    QString path() const { return folder_->filePath("new folder/store.sqlite"); }

private slots:
    void init() { folder_.emplace(); }

    void documentsSurviveReopening() {
        QVERIFY(Store(path()).save("a", sample_));
        Store store(path());
        QCOMPARE(store.problem(), "");
        QCOMPARE(store.load("a"), sample_);
        QVERIFY(store.load("b").isEmpty());
    }

    void aTransactionIsAllOrNothing() {
        Store store(path());
        QVERIFY(!store.transaction([&] { return store.save("a", sample_) && false; }));
        QVERIFY(!store.transaction([&] {
            store.run("INSERT INTO nowhere VALUES (1)");
            return store.save("b", sample_);
        }));
        QVERIFY(store.transaction([&] {
            return store.save("c", sample_) && !store.transaction([&] { return store.save("d", sample_) && false; });
        }));
        QVERIFY(store.load("a").isEmpty() && store.load("b").isEmpty() && store.load("d").isEmpty());
        QCOMPARE(store.load("c"), sample_);
    }

    void aFullDiskIsReportedUntilTheSaveIsMadeUp() {
        const QJsonObject large{{"text", QString(200'000, 'x')}};
        {
            Store store(path());
            const QSignalSpy changes(&store, &Store::problemChanged);
            store.run("PRAGMA max_page_count = 1");
            QVERIFY(!store.save("large", large));
            QVERIFY2(store.problem().contains("full"), qPrintable(store.problem()));

            store.run("PRAGMA max_page_count = 100000");
            QVERIFY(store.save("other", sample_));
            QVERIFY(store.problem().contains("full"));
            QVERIFY(store.save("large", large));
            QCOMPARE(store.problem(), "");
            QCOMPARE(changes.size(), 2);
        }
        QCOMPARE(Store(path()).load("large"), large);
    }

    void aLockFromAnotherMachineIsNamedAndCanBeTakenOver() {
        QVERIFY(Store(path()).save("a", sample_));
        test::writeFile(path() + ".lock", "4242\nreckoner\nlab-17\nanother-machine-id\nanother-boot-id\n");
        {
            const Store declined(path(), [](const QString&) { return false; });
            QVERIFY2(declined.problem().contains("lab-17"), qPrintable(declined.problem()));
            QVERIFY(declined.isInMemory() && !declined.isHeldByAnotherCopy());
        }
        Store store(path(), [](const QString& machine) { return machine == "lab-17"; });
        QCOMPARE(store.problem(), "");
        QCOMPARE(store.load("a"), sample_);
    }

    void aLockFromAnotherMachineOfTheSameNameCanBeTakenOver() {
        QVERIFY(Store(path()).save("a", sample_));
        test::writeFile(path() + ".lock", "4242\nreckoner\n" + QSysInfo::machineHostName().toUtf8() + "\nother-id\n");
        QCOMPARE(Store(path(), [](const QString&) { return true; }).load("a"), sample_);
    }

    void aStoreThatAnotherProgramHoldsIsNotCalledDamaged() {
        QVERIFY(Store(path()).save("a", sample_));
        QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE", "holder");
        other.setDatabaseName(path());
        QVERIFY(other.open());
        QVERIFY(QSqlQuery(other).exec("PRAGMA locking_mode = EXCLUSIVE") && QSqlQuery(other).exec("BEGIN EXCLUSIVE"));
        const QString problem = Store(path()).problem();
        QVERIFY2(problem.contains("another program") && !problem.contains("Move it away"), qPrintable(problem));
        other.close();
        QCOMPARE(Store(path()).load("a"), sample_);
    }

    void aStoreOnAFullDiskIsNotCalledDamaged() {
        if (!test::ResourceLimit::isPossible()) {
            QSKIP("This system has no such limit.");
        }
        QVERIFY(Store(path()).save("a", sample_));
        // The lock still fits, and SQLite's own side files do not.
        QString problem;
        {
            const test::ResourceLimit fullDisk(test::Resource::FileSize, 1000);
            problem = Store(path()).problem();
        }
        QVERIFY2(problem.contains("disk has room") && !problem.contains("Move it away"), qPrintable(problem));
        QCOMPARE(Store(path()).load("a"), sample_);
    }

    void damageInTheHistoryIsFoundBeforeAnythingIsWritten() {
        qsizetype historyStart = 0;
        {
            Store store(path());
            QSqlQuery page = store.run("SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size "
                                       "WHERE name = 'blackjack_rounds'");
            QVERIFY(page.next());
            historyStart = page.value(0).toLongLong();
        }
        const QByteArray bytes = test::readFile(path()).replace(historyStart, 64, QByteArray(64, 'x'));
        test::writeFile(path(), bytes);
        {
            Store store(path());
            QVERIFY2(store.problem().contains("damaged"), qPrintable(store.problem()));
            QVERIFY(store.save("a", sample_));
        }
        QCOMPARE(test::readFile(path()), bytes);
    }

    void aLockWithNoOwnerIsTakenOver() {
        test::writeFile(path() + ".lock", {});
        QCOMPARE(Store(path()).problem(), "");
    }

    void aSecondCopyRunsFromMemory() {
        Store first(path());
        QVERIFY(first.save("a", sample_));
        Store second(path());
        QVERIFY(second.save("a", {{"other", 1}}));
        QVERIFY(second.problem().contains("Another copy") && second.isHeldByAnotherCopy());
        QCOMPARE(first.load("a"), sample_);
    }

    void aFolderThatCannotBeWrittenIsReported() {
        test::writeFile(folder_->filePath("new folder"), "a file in the way");
        Store store(path());
        QVERIFY(store.problem().contains("read-only"));
        QVERIFY(store.save("a", sample_));
    }

    void anUnusableStoreIsKept_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("overwriteFrom");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 999" << -1 << "newer version";
        QTest::newRow("foreign") << "PRAGMA application_id = 1" << -1 << "not a Reckoner store";
        QTest::newRow("bad document") << "UPDATE documents SET body = '{'" << -1 << "is not as Reckoner wrote it";
        QTest::newRow("bad header") << "SELECT 1" << 0 << "damaged";
        QTest::newRow("bad page") << "SELECT 1" << 4096 << "damaged";
    }

    void anUnusableStoreIsKept() {
        QFETCH(QString, statement);
        QFETCH(int, overwriteFrom);
        QFETCH(QString, message);
        {
            Store store(path());
            QVERIFY(store.save("a", sample_) && store.run(statement).isActive());
        }
        QByteArray bytes = test::readFile(path());
        if (overwriteFrom >= 0) {
            test::writeFile(path(), bytes.replace(overwriteFrom, 64, QByteArray(64, 'x')));
        }
        {
            Store store(path());
            QVERIFY(store.save("a", {{"other", 1}}));
            QVERIFY2(store.problem().contains(message), qPrintable(store.problem()));
        }
        QCOMPARE(test::readFile(path()), bytes);
    }

    void aDamagedStoreIsNotMigrated() {
        QVERIFY(Store(path()).run("INSERT INTO documents VALUES ('a', '{')").isActive());
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "damaged");
        database.setDatabaseName(path());
        QVERIFY(database.open());
        QVERIFY(!bringUpToDate(database, migrations() << Migration{"CREATE TABLE later (x)"}));
        QVERIFY(!database.tables().contains("later"));
    }

    void migrationsApplyWholeOrNotAtAll() {
        QVERIFY(Store(path()).save("a", sample_));
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "migration");
        database.setDatabaseName(path());
        QVERIFY(database.open());
        QVERIFY(!bringUpToDate(database, migrations() << Migration{"CREATE TABLE later (x)", "nonsense"}));
        QVERIFY(!database.tables().contains("later"));
        QVERIFY(bringUpToDate(database, migrations() << Migration{"CREATE TABLE later AS SELECT * FROM documents"}));
        QVERIFY(QSqlQuery("SELECT * FROM later", database).next());
    }
};

RECKONER_TEST(StoreTest)

} // namespace reckoner::storage

#include "store_test.moc"
