#include "judge/run/program.h"
#include "tests/judge/programs.h"

#include <QTemporaryDir>

namespace reckoner::judge {

class SubmissionTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path write(const QString& name, const QByteArray& content) const {
        return test::writeFile(folder_.filePath(name), content).toStdString();
    }

    static std::string outputOf(const std::filesystem::path& path) {
        const Program program = buildProgram(readSubmission(path).value(), test::sandbox()).value();
        return program.command ? Runner(test::sandbox(), *program.command).run("", {})->output : program.compilerOutput;
    }

    static QString complaint(const std::filesystem::path& path) {
        const auto read = readSubmission(path);
        return read ? QString() : QString::fromStdString(read.error().message);
    }

private slots:
    void readsSourceHoweverItWasSaved() {
        QCOMPARE(
            outputOf(write("bom.c", "\xEF\xBB\xBF#include <stdio.h>\r\nint main() { puts(\"c\"); } /* \xE9 */\r\n")),
            "c\n");
        QCOMPARE(outputOf(write("wide.PY", QByteArray("\xFF\xFEp\0r\0i\0n\0t\0(\0)\0", 16))), "\n");
        QCOMPARE(outputOf(write("script", "#!/bin/sh\r\necho sh\r\n")), "sh\n");
    }

    void compilesTheBytesThatWereHandedIn() {
        QCOMPARE(outputOf(write("latin.c", "#include <stdio.h>\nint main() { printf(\"%d\", (int)sizeof \"\xE9\"); }")),
                 "2");
        QCOMPARE(outputOf(write("latin.py", "# coding: latin-1\nprint(len('\xE9'))")), "1\n");
    }

    void takesSeveralFilesWithTheHeadersThatTheyName() {
        write("some/inner part.h", "#define WORD \"found\"");
        write("some/word.h", "#include \"inner part.h\"\nconst char* word(void);");
        write("some/unused.c", "not C");
        const auto submission = readSubmission(
            std::vector{write("some/main.c", "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(word()); }"),
                        write("some/word.c", "#include \"word.h\"\nconst char* word(void) { return WORD; }")});
        QCOMPARE(submission.value().files.size(), 4U);
        const Program program = buildProgram(*submission, test::sandbox()).value();
        QCOMPARE(Runner(test::sandbox(), program.command.value()).run("", {})->output, "found\n");
        QVERIFY(!submissionOf({{"a b.c", ""}, {"a_b.c", ""}}));
    }

    void keepsOddNamesOutOfCommands() { QCOMPARE(outputOf(write("-o $(echo x); 'é'.py", "print(1)")), "1\n"); }

    void buildsProgramsOfSeveralFiles() {
        write("c/answer.h", "const char* answer(void);");
        write("c/answer.c", "const char* answer(void) { return \"joined\"; }");
        QCOMPARE(outputOf(write("c/main.c", "#include <stdio.h>\n#include \"answer.h\"\nint main() { puts(answer()); }")
                              .parent_path()),
                 "joined\n");
        write("python/words.py", "WORD = 'imported'");
        QCOMPARE(outputOf(write("python/main.py", "import words\nprint(words.WORD)").parent_path()), "imported\n");
    }

    void findsSourceInOneSubFolder() {
        const std::filesystem::path top = folder_.filePath("unpacked").toStdString();
        write("unpacked/week 1/src/a.py", "print('deep')");
        write("unpacked/__MACOSX/a.py", "");
        write("unpacked/notes/read me.txt", "");
        QCOMPARE(outputOf(top), "deep\n");
        write("unpacked/old/a.py", "");
        QVERIFY(readSubmission(top).error().message.find("several sub-folders") != std::string::npos);
    }

    void showsErrorsAndWarningsUnderTheFilesOwnName() {
        QVERIFY(outputOf(write("broken.c", "int main() { return 0 }")).starts_with("broken.c"));
        const auto warned =
            buildProgram(readSubmission(write("warned.c", "int main() { int idle; }")).value(), test::sandbox());
        QVERIFY(warned->command && warned->compilerOutput.find("idle") != std::string::npos);
    }

    void refusesWhatIsNotAProgram() {
        QVERIFY(complaint(write("notes/essay.docx", "PK")).contains("neither"));
        QVERIFY(complaint(folder_.filePath("notes").toStdString()).contains("no C, C++ or Python"));
        QVERIFY(complaint(folder_.filePath("absent.c").toStdString()).contains("cannot read"));
    }

    void boundsTheSizeOfFiles() {
        for (const auto& [name, mebibytes] : {std::pair{"huge.c", 1}, {"huge", 64}}) {
            const auto path = write(name, "\177ELF");
            std::filesystem::resize_file(path, mebibytes * kMebibyte);
            QVERIFY(readSubmission(path));
            std::filesystem::resize_file(path, (mebibytes * kMebibyte) + 1);
            QVERIFY(complaint(path).contains(QString("limit of %1 MiB").arg(mebibytes)));
        }
    }

    void boundsTheNumberOfFiles() {
        const std::filesystem::path top = folder_.filePath("many").toStdString();
        for (int index = 0; index < 100; ++index) {
            write(QString("many/%1.c").arg(index), "");
        }
        QCOMPARE(readSubmission(top).value().files.size(), 100U);
        write("many/last.h", "");
        QVERIFY(complaint(top).contains("at most 100"));
    }

    void looksThreeFoldersDown() {
        write("three/a/b/c/main.py", "");
        QVERIFY(readSubmission(folder_.filePath("three").toStdString()));
        write("four/a/b/c/d/main.py", "");
        QVERIFY(complaint(folder_.filePath("four").toStdString()).contains("within 3 levels"));
    }
};

RECKONER_TEST(SubmissionTest)

} // namespace reckoner::judge

#include "submission_test.moc"
