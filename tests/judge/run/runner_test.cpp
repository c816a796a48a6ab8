#include "judge/run/program.h"
#include "tests/judge/programs.h"

#include <QDir>
#include <QTemporaryDir>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

namespace reckoner::judge {
namespace {

Program built(Language language, std::string source, const Sandbox& sandbox = test::sandbox()) {
    return buildProgram({language, {{"trial", std::move(source), true}}}, sandbox).value();
}

Run runOnce(Language language, std::string source, const Limits& limits = {},
            const Sandbox& sandbox = test::sandbox()) {
    const Program program = built(language, std::move(source), sandbox);
    return Runner(sandbox, program.command.value()).run("", limits).value();
}

Run runShell(const std::string& script, const Limits& limits = {}, const Sandbox& sandbox = test::sandbox()) {
    return runOnce(Language::Executable, "#!/bin/sh\n" + script + "\n", limits, sandbox);
}

bool anyProcessMentions(const QByteArray& word) {
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& id) {
        QFile file("/proc/" + id + "/cmdline");
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(word);
    });
}

} // namespace

/// Every program here is small and bounded, and aims only at what the test itself has set up.
class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachRunItsOwnInputAndOutput() {
        for (const Sandbox& sandbox : {test::sandbox(), Sandbox::none()}) {
            for (const auto& [language, source] :
                 {std::pair{Language::Executable, "#!/bin/sh\nread -r a; echo $a; echo e >&2"},
                  {Language::Python, "import sys\nprint(input()); print('e', file=sys.stderr)"}}) {
                const Program program = built(language, source, sandbox);
                Runner runner(sandbox, *program.command);
                for (const std::string line : {"a long first line\n", "b\n"}) {
                    const Run run = runner.run(line + "unread\n", {}).value();
                    QCOMPARE(run.ending, Ending::Success);
                    QCOMPARE(run.output, line);
                    QCOMPARE(run.errors, "e\n");
                }
            }
        }
    }

    void tellsHowAProgramEnded() {
        QCOMPARE(runShell("exit 3").code, 3);
        const Run crash = runOnce(Language::C, "#include <stdlib.h>\nint main(void) { abort(); }");
        QCOMPARE(describeEnding(crash.ending, crash.code, {}), "It aborted.");
        for (const Run& run : {runOnce(Language::C, "int main(void) { return 136; }"),
                               runOnce(Language::Python, "raise SystemExit(136)")}) {
            QCOMPARE(describeEnding(run.ending, run.code, {}), "It ended with exit status 136 instead of 0.");
        }
        QCOMPARE(runOnce(Language::Python, "import os; os.abort()").ending, Ending::Signal);
        const Run raised = runOnce(Language::Python, "1 / 0");
        QCOMPARE(raised.ending, Ending::ExitStatus);
        QVERIFY(raised.errors.find("ZeroDivisionError") != std::string::npos);
        QCOMPARE(raised.errors.find("<string>"), std::string::npos);
    }

    void pythonFinishesWhatItLeftForTheEnd() {
        for (const char* source : {"print('end', end='')", "out = open(1, 'w'); out.write('end')",
                                   "import atexit; atexit.register(print, 'end', end='')",
                                   "import threading; threading.Timer(0.02, lambda: print('end', end='')).start()",
                                   "class Last:\n  def __del__(self): print('end', end='')\nkept = Last()",
                                   "import sys; print('end', end=''); sys.stdout.close()"}) {
            const Run run = runOnce(Language::Python, source);
            QVERIFY2(run.ending == Ending::Success && run.output == "end", source);
        }
    }

    void enforcesLimitsWithOrWithoutTheSandbox() {
        for (const Sandbox& sandbox : {test::sandbox(), Sandbox::none()}) {
            const auto endingOf = [&](const char* script, const Limits& limits) {
                return runShell(script, limits, sandbox).ending;
            };
            QCOMPARE(endingOf("i=0; while [ $i -lt 9999999 ]; do i=$((i+1)); done", {.processorSeconds = 0.1}),
                     Ending::TimeLimit);
            QCOMPARE(endingOf("sleep 20", {.processorSeconds = 0.01}), Ending::Stalled);
            QCOMPARE(endingOf("head -c 3000000 /dev/zero", {.outputBytes = kMebibyte}), Ending::OutputLimit);
            QCOMPARE(endingOf("exec truncate -s 65M big", {}), Ending::Signal);
            QCOMPARE(runOnce(Language::Python, "import time\nheld = b'x' * 60_000_000\ntime.sleep(20)",
                             {.memoryBytes = 40 * kMebibyte}, sandbox)
                         .ending,
                     Ending::MemoryLimit);
        }
    }

    void limitsACompiledProgramInEachRunAlone() {
        const Program program =
            built(Language::Cpp,
                  "#include <cstdio>\n#include <ctime>\nint read() { return std::getchar(); }\n"
                  "int main() { const int tenths = read() - '0'; while (clock() < tenths * CLOCKS_PER_SEC / 10); }");
        QVERIFY(program.command.value().supervisesItself && program.compilerOutput.empty());
        Runner runner(test::sandbox(), *program.command);
        for (int round = 0; round < 4; ++round) {
            QCOMPARE(runner.run("1", {.processorSeconds = 0.3})->ending, Ending::Success);
        }
        QCOMPARE(runner.run("9", {.processorSeconds = 0.3})->ending, Ending::TimeLimit);
    }

    void blamesAProgramThatEndsBeforeItsSupervisorStarts() {
        const Run run = runOnce(
            Language::C,
            "#include <unistd.h>\n__attribute__((constructor(100))) void early(void) { _exit(7); }\nint main(void) {}");
        QCOMPARE(run.code, 7);
    }

    void countsEveryByteOfBothOutputs() {
        QCOMPARE(runShell("head -c 8M /dev/zero").output.size(), 8 * kMebibyte);
        QCOMPARE(runShell("head -c 8M /dev/zero").ending, Ending::Success);
        QCOMPARE(runShell("head -c 8M /dev/zero; echo >&2").ending, Ending::OutputLimit);
    }

    void countsOnlyTheProgramsOwnProcesses() {
        for (const Sandbox& sandbox : {test::sandbox(), Sandbox::none()}) {
            QCOMPARE(runShell("for i in $(seq 63); do sleep 1 & done; wait", {}, sandbox).ending, Ending::Success);
            QCOMPARE(runShell("for i in $(seq 64); do sleep 20 & done; wait", {}, sandbox).ending, Ending::ThreadLimit);
        }
    }

    void boundsEachFile() {
        QCOMPARE(runShell("truncate -s 67108864 big").ending, Ending::Success);
        const Run past = runShell("exec truncate -s 67108865 big");
        QCOMPARE(describeEnding(past.ending, past.code, {}), "It wrote a file of more than 64 MiB.");
    }

    void boundsAllFilesTogether() {
        SKIP_WITHOUT_SANDBOX();
        if (std::ranges::count(test::sandbox().commandPrefix("/", false), std::string("--size")) == 0) {
            QVERIFY2(qgetenv("CI") != "true", "this bubblewrap has no --size, so that limit is not tested");
            QSKIP("this bubblewrap has no --size");
        }
        const Run run = runShell("fallocate -l 64M a && fallocate -l 64M b && echo full && fallocate -l 1 c",
                                 {.processorSeconds = 30});
        QCOMPARE(run.output, "full\n");
        QCOMPARE(run.ending, Ending::ExitStatus);
    }

    void boundsTheAddressSpace() {
        const auto reserve = [](const std::string& mebibytes) {
            return runOnce(Language::Python,
                           "import mmap\nmmap.mmap(-1, " + mebibytes + " << 20, mmap.MAP_PRIVATE, mmap.PROT_READ)");
        };
        QCOMPARE(reserve("3900").ending, Ending::Success);
        QVERIFY(reserve("4096").errors.find("Cannot allocate memory") != std::string::npos);
    }

    void stopsACompilerThatSaysTooMuch() {
        QVERIFY(built(Language::C, test::sourceWithWarnings(700).toStdString()).command);
        const Program past = built(Language::C, test::sourceWithWarnings(1500).toStdString());
        QVERIFY(!past.command);
        QVERIFY(past.compilerOutput.starts_with("The compiler gave up. It printed more than 1 MiB."));
    }

    void canBeAbandoned() {
        const Program program = built(Language::Executable, "#!/bin/sh\nsleep 20");
        QCOMPARE(Runner(test::sandbox(), *program.command).run("", {}, [] { return true; })->ending, Ending::Abandoned);
    }

    void leavesNothingForTheNextTest() {
        for (const auto& [language, source] :
             {std::pair{Language::Executable, "#!/bin/sh\nls -A; touch .mark"},
              {Language::Python, "import os\nprint(*os.listdir(), end='')\nos.mkdir('mark')"}}) {
            const Program program = built(language, source);
            Runner runner(test::sandbox(), *program.command);
            QCOMPARE(runner.run("", {})->ending, Ending::Success);
            QCOMPARE(runner.run("", {})->output, "");
        }
    }

    void letsNoProcessOutliveTheTest() {
        SKIP_WITHOUT_SANDBOX();
        const QByteArray seconds = "20." + QByteArray::number(QCoreApplication::applicationPid()) + "71";
        const Program program = built(Language::Executable, "#!/bin/sh\nsetsid sleep " + seconds.toStdString() +
                                                                " &\nread -r wait; sleep $wait");
        Runner runner(test::sandbox(), *program.command);
        QCOMPARE(runner.run("20\n", {}, [&] { return anyProcessMentions(seconds); })->ending, Ending::Abandoned);
        QVERIFY(!anyProcessMentions(seconds));
        QCOMPARE(runner.run("0.1\n", {})->ending, Ending::Success);
        QVERIFY(!anyProcessMentions(seconds));
    }

    void hidesTheUsersFilesFromProgramAndCompiler() {
        SKIP_WITHOUT_SANDBOX();
        const QTemporaryDir folder;
        const std::string secret =
            test::writeFile(folder.filePath("secret.h"), "int main(void) { return 0; }").toStdString();
        QCOMPARE(runShell("cat " + secret, {}, Sandbox::none()).ending, Ending::Success);
        QCOMPARE(runShell("cat " + secret).ending, Ending::ExitStatus);
        const std::string includer = "#include <" + secret + ">\n";
        QVERIFY(built(Language::C, includer, Sandbox::none()).command);
        QVERIFY(!built(Language::C, includer).command);
        QCOMPARE(runShell("for place in /usr /submission / /dev /tmp; do [ -w $place ] && echo $place; done").output,
                 "/tmp\n");
    }

    void hidesTheNetwork() {
        SKIP_WITHOUT_SANDBOX();
        const int listener = socket(AF_INET, SOCK_STREAM, 0);
        const auto closer = qScopeGuard([listener] { close(listener); });
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        QVERIFY(bind(listener, generic, size) == 0 && listen(listener, 2) == 0 &&
                getsockname(listener, generic, &size) == 0);
        const std::string caller =
            "import socket\nsocket.socket().connect(('127.0.0.1', " + std::to_string(ntohs(address.sin_port)) + "))";
        QCOMPARE(runOnce(Language::Python, caller, {}, Sandbox::none()).ending, Ending::Success);
        QCOMPARE(runOnce(Language::Python, caller).ending, Ending::ExitStatus);
    }

    void saysWhyThereIsNoSandbox() {
        QVERIFY(Sandbox::open("no-such-bwrap").error().message.starts_with("bubblewrap is not installed"));
        const QTemporaryDir folder;
        const QString refuser =
            test::writeFile(folder.filePath("bwrap"), "#!/bin/sh\necho 'uid map: Permission denied' >&2; exit 1");
        QVERIFY(QFile::setPermissions(refuser, QFile::ReadOwner | QFile::ExeOwner));
        const QString message = QString::fromStdString(Sandbox::open(refuser.toStdString()).error().message);
        QVERIFY(message.startsWith("bubblewrap is not allowed"));
        QVERIFY2(message.contains("(uid map: Permission denied)") && message.contains("AppArmor"), qPrintable(message));
    }
};

RECKONER_TEST(RunnerTest)

} // namespace reckoner::judge

#include "runner_test.moc"
