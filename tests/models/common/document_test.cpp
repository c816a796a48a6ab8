#include "models/common/document.h"
#include "models/common/practice_score.h"
#include "storage/store.h"
#include "tests/support/test.h"

#include <QSignalSpy>

namespace reckoner::models {

class DocumentTest : public QObject {
    Q_OBJECT

    struct Note {
        QString text = {};
        bool pinned = false;

        QJsonObject toJson() const { return {{"text", text}, {"pinned", pinned}}; }
        static Note fromJson(const QJsonObject& json) {
            return {json["text"].toString("new"), json["pinned"].toBool()};
        }
        bool operator==(const Note&) const = default;
    };

    /// Unlike Store::load(), this does not hurry a save that is due.
    static QString stored(storage::Store& store) {
        QSqlQuery query = store.run("SELECT body ->> 'text' FROM documents WHERE name = 'note'");
        return query.next() ? query.value(0).toString() : QString();
    }

    static void fillTheDisk(storage::Store& store) {
        store.run("CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT raise(ABORT, 'disk full'); END");
    }

private slots:
    void aBurstOfChangesIsSavedOnceAndSoon() {
        storage::Store store;
        Document<Note> note(store, "note");
        QCOMPARE(note->text, "new");
        int saves = 0;
        note.saveAlong({}, [&] { ++saves; });
        note.set({"a"});
        note.set({"ab"});
        QCOMPARE(stored(store), "");
        QTRY_COMPARE(stored(store), "ab");
        QCOMPARE(saves, 1);
    }

    void whatIsDueIsSavedOnAFlushAndAtTheEnd() {
        storage::Store store;
        {
            Document<Note> note(store, "note");
            note.set({"a"});
            store.flush();
            QCOMPARE(stored(store), "a");
            note.set({"b"});
        }
        QCOMPARE(Document<Note>(store, "note")->text, "b");
    }

    void aFailedSaveIsTriedAgainUnasked() {
        storage::Store store;
        Document<Note> note(store, "note");
        fillTheDisk(store);
        note.set({"a"});
        note.saveNow();
        QVERIFY(store.problem().contains("disk full"));
        store.run("DROP TRIGGER full");
        QTRY_COMPARE_WITH_TIMEOUT(stored(store), "a", 60'000);
    }

    void aFailedSaveIsTriedAgainAtTheEnd() {
        storage::Store store;
        {
            Document<Note> note(store, "note");
            fillTheDisk(store);
            note.set({"a"});
            note.saveNow();
            store.run("DROP TRIGGER full");
        }
        QCOMPARE(stored(store), "a");
    }

    void stepsOfOneKindJoinUntilTheRunEnds() {
        storage::Store store;
        Document<Note> note(store, "note");
        const auto type = [&](const QString& kind, const QString& text) {
            note.edit(Step::run("Typing", kind), Note{text});
        };
        type("left", "a");
        type("left", "ab");
        type("right", "abc");
        note.endRun();
        type("right", "abcd");
        QCOMPARE(note.undoStack().count(), 3);
        QCOMPARE(note.kindToUndo(), "right");
        note.undoStack().undo();
        type("right", "abcx");
        QCOMPARE(note.undoStack().count(), 3);
        note.undoStack().setIndex(1);
        QCOMPARE(note->text, "ab");
        note.undoStack().undo();
        QCOMPARE(note->text, "new");
    }

    void undoingAMemberLeavesTheRest() {
        storage::Store store;
        Document<Note> note(store, "note");
        note.edit({"Type"}, &Note::text, "a");
        note.update([](Note& state) { state.pinned = true; });
        note.undoStack().undo();
        QVERIFY(note.state() == (Note{"new", true}));
    }

    void onlyStepsThatChangeSomethingCountAsModifying() {
        storage::Store store;
        Document<Note> note(store, "note");
        const QSignalSpy changes(&note, &DocumentBase::changed);
        note.edit({"Nothing"}, note.state());
        QVERIFY(!note.isModified() && changes.isEmpty());
        note.edit(Step::run("Type", "type"), Note{"a"});
        QVERIFY(note.isModified());
        note.setModified(false);
        note.edit(Step::run("Type", "type"), Note{"ab"});
        QVERIFY(note.isModified());
        note.undoStack().undo();
        QVERIFY(!note.isModified());
    }

    void undoStartsAfreshPastItsMemoryLimit() {
        storage::Store store;
        Document<Note> note(store, "note");
        const Step large{.title = "Paste", .bytes = DocumentBase::kMostUndoBytes / 2};
        note.edit(large, Note{"a"});
        note.edit(large, Note{"b"});
        QCOMPARE(note.undoStack().count(), 2);
        note.edit(large, Note{"c"});
        QCOMPARE(note.undoStack().count(), 1);
        note.undoStack().undo();
        QVERIFY(note->text == "b" && note.isModified());
    }

    void aScoreIsKeptWithItsStreak() {
        storage::Store store;
        Document<PracticeScore>(store, "score").update([](PracticeScore& score) {
            for (const bool right : {true, true, true, false, true, true}) {
                score.add(right);
            }
        });
        const Document<PracticeScore> score(store, "score");
        QCOMPARE(score->text(), "5 of 6 right · 2 in a row");
        QCOMPARE(score->bestStreak, 3);
    }
};

RECKONER_TEST(DocumentTest)

} // namespace reckoner::models

#include "document_test.moc"
