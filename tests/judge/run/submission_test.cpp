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

private slots:
    void readsSourceHoweverItWasSaved() {
        QCOMPARE(
            outputOf(write("bom.c", "\xEF\xBB\xBF#include <stdio.h>\r\nint main() { puts(\"c\"); } /* \xE9 */\r\n")),
            "c\n");
        QCOMPARE(outputOf(write("wide.PY", QByteArray("\xFF\xFEp\0r\0i\0n\0t\0(\0)\0", 16))), "\n");
        QCOMPARE(outputOf(write("script", "#!/bin/sh\r\necho sh\r\n")), "sh\n");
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
        const auto complaint = [](const std::filesystem::path& path) {
            return QString::fromStdString(readSubmission(path).error().message);
        };
        QVERIFY(complaint(write("notes/essay.docx", "PK")).contains("neither"));
        QVERIFY(complaint(folder_.filePath("notes").toStdString()).contains("no C, C++ or Python"));
        QVERIFY(complaint(folder_.filePath("absent.c").toStdString()).contains("cannot read"));
        QVERIFY(complaint(write("huge.c", QByteArray(kMaxSourceBytes + 1, ' '))).contains("limit of 1 MiB"));
        std::filesystem::resize_file(write("huge", "#!"), kMaxExecutableBytes + 1);
        QVERIFY(complaint(folder_.filePath("huge").toStdString()).contains("limit of 64 MiB"));
        for (std::size_t index = 0; index <= kMaxSubmissionFiles; ++index) {
            write(QString("many/%1.c").arg(index), "");
        }
        QVERIFY(complaint(folder_.filePath("many").toStdString()).contains("at most 100"));
    }
};

RECKONER_TEST(SubmissionTest)

} // namespace reckoner::judge

#include "submission_test.moc"
