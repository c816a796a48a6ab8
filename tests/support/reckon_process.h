#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>

namespace reckoner::test {

struct Run {
    /// -1 if the program crashed or hung.
    int status = -1;
    QString output;
    QString errors;

    /// The output of --json: one object a line.
    QList<QJsonObject> json() const;
};

Run runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
               const QString& workingFolder = {});

/// Runs the real `reckon`.
Run reckon(const QStringList& arguments, const QByteArray& input = {}, const QString& workingFolder = {});

/// Creates the file and its folders; returns its path.
QString writeFile(const QString& path, const QByteArray& content);
QByteArray readFile(const QString& path);

} // namespace reckoner::test
