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
        QCOMPARE(describeEnding(crash, {}), "It aborted.");
        const Run raised = runOnce(Language::Python, "1 / 0");
        QCOMPARE(raised.ending, Ending::ExitStatus);
        QVERIFY(raised.errors.find("ZeroDivisionError") != std::string::npos);
        QCOMPARE(raised.errors.find("<string>"), std::string::npos);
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
            QCOMPARE(endingOf("for i in $(seq 70); do sleep 20 & done; wait", {}), Ending::ThreadLimit);
            QCOMPARE(endingOf("truncate -s 65M big", {}), Ending::Signal);
            QCOMPARE(runOnce(Language::Python, "import time\nheld = b'x' * 60_000_000\ntime.sleep(20)",
                             {.memoryBytes = 40 * kMebibyte}, sandbox)
                         .ending,
                     Ending::MemoryLimit);
        }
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
        QVERIFY(Sandbox::open("false").error().message.starts_with("bubblewrap is not allowed"));
    }
};

RECKONER_TEST(RunnerTest)

} // namespace reckoner::judge

#include "runner_test.moc"
