#pragma once

#include <QTest>

#include <memory>
#include <string>

namespace reckoner::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, Factory factory);

/// A file in the source tree, such as "tests/storage/fixtures/version-1.sqlite".
QString sourcePath(const QString& relativePath);

/// One of the built programs, "reckon" or "reckoner".
QString programPath(const QString& name);

} // namespace reckoner::test

// Lets a failed QCOMPARE print its strings.
template <>
inline char* QTest::toString(const std::string& t) {
    return QTest::toString(t.c_str());
}

/// Makes a Qt Test class part of its folder's program, under the name of its file.
#define RECKONER_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool kRegistered##Class = reckoner::test::registerTest(                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
