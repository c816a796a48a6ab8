#pragma once

#include "engines/common/parallel.h"
#include "engines/common/text.h"
#include "judge/catalog.h"
#include "judge/judge.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

/// Ends a test on a machine that does not allow bubblewrap: quietly, except in continuous integration.
#define SKIP_WITHOUT_SANDBOX()                                                                                         \
    if (!reckoner::test::sandbox().confines()) {                                                                       \
        QVERIFY2(qgetenv("CI") != "true", "bubblewrap cannot run here, so the sandbox is not tested");                 \
        QSKIP("bubblewrap cannot run here");                                                                           \
    }

namespace reckoner::test {

/// Bubblewrap where it works. The tests' own programs are harmless, so elsewhere they run without it.
inline const judge::Sandbox& sandbox() {
    static const judge::Sandbox kSandbox = judge::Sandbox::open().value_or(judge::Sandbox::none());
    return kSandbox;
}

/// Settings with only these groups switched on.
inline judge::Settings only(const judge::Exercise& exercise, std::initializer_list<std::string_view> names) {
    judge::Settings settings;
    for (const judge::Group& group : exercise.groups()) {
        settings.groups[group.name] = std::ranges::find(names, group.name) != names.end();
    }
    return settings;
}

/// The exercise's own solution with one edit.
inline QByteArray edited(const judge::Exercise& exercise, std::string_view from = "main",
                         std::string_view to = "main") {
    return QByteArray::fromStdString(replaceAll(exercise.solution(), from, to));
}

inline judge::Submission inC(const QByteArray& source) {
    return {judge::Language::C, {{"main.c", source.toStdString(), true}}};
}

/// A C program on which the compiler says a little over 1,000 bytes for each warning.
inline QByteArray sourceWithWarnings(int count) {
    return QByteArray("#warning " + QByteArray(500, 'w') + '\n').repeated(count) + "int main(void) {}\n";
}

} // namespace reckoner::test
