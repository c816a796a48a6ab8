#include "storage/schema.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>

namespace reckoner::storage {
namespace {

constexpr int kApplicationId = 0x52434B4E; // "RCKN"

class Refusal {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    static auto damaged(const QString& detail) { return forGood(tr("it is damaged (%1)").arg(detail)); }
    static auto foreign() { return forGood(tr("it is not a Reckoner store")); }
    static auto newer(int version) {
        return because(
            tr("it comes from a newer version of Reckoner (format %1), which is needed to open it.").arg(version));
    }
    static auto unreadableState(const QString& name) {
        return because(
            tr("the saved state \"%1\" in it is not as Reckoner wrote it. Restore a backup, or delete that row "
               "of its table \"documents\".")
                .arg(name));
    }

    /// Only SQLite can tell damage from a passing trouble, after which the file is as sound as before.
    static auto from(const QSqlError& error) {
        enum SqliteCode { Busy = 5, Locked = 6, Corrupt = 11, NotADatabase = 26 };
        constexpr int kPrimaryCodeMask = 0xFF;
        const int code = error.nativeErrorCode().toInt() & kPrimaryCodeMask;
        if (code == Corrupt || code == NotADatabase) {
            return damaged(error.databaseText());
        }
        if (code == Busy || code == Locked) {
            return because(tr("another program is using it. Close that program, and start Reckoner again."));
        }
        return because(tr("it cannot be used just now (%1). See that the disk has room, and start Reckoner again.")
                           .arg(error.databaseText()));
    }

private:
    static tl::unexpected<Error> because(const QString& reason) { return fail(reason.toStdString()); }
    static tl::unexpected<Error> forGood(const QString& reason) {
        return because(tr("%1. Move it away to start afresh.").arg(reason));
    }
};

Result<int> storedVersion(const QSqlDatabase& database) {
    QSqlQuery query(database);
    if (!query.exec("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                    "FROM pragma_user_version, pragma_application_id") ||
        !query.next()) {
        return Refusal::from(query.lastError());
    }
    const int version = query.value(0).toInt();
    const bool isBlank = version == 0 && query.value(2).toInt() == 0;
    if (!isBlank && (query.value(1).toInt() != kApplicationId || version < 1)) {
        return Refusal::foreign();
    }
    return version;
}

// Writing to a file with a bad page anywhere in it could spread the damage.
Result<void> checkPages(const QSqlDatabase& database) {
    QSqlQuery query(database);
    if (!query.exec("PRAGMA quick_check(1)") || !query.next()) {
        return Refusal::from(query.lastError());
    }
    const QString finding = query.value(0).toString();
    return finding == "ok" ? Result<void>() : Refusal::damaged(finding.section('\n', -1));
}

Result<void> checkDocuments(const QSqlDatabase& database) {
    QSqlQuery query(database);
    query.setForwardOnly(true);
    query.exec("SELECT name, body FROM documents");
    while (query.next()) {
        if (!QJsonDocument::fromJson(query.value(1).toString().toUtf8()).isObject()) {
            return Refusal::unreadableState(query.value(0).toString());
        }
    }
    if (query.lastError().isValid()) {
        return Refusal::from(query.lastError());
    }
    return {};
}

Result<void> migrate(QSqlDatabase& database, const QList<Migration>& steps, int fromVersion) {
    QStringList statements{"BEGIN"};
    for (const Migration& step : steps.mid(fromVersion)) {
        statements += step;
    }
    statements << QString("PRAGMA application_id = %1").arg(kApplicationId)
               << QString("PRAGMA user_version = %1").arg(steps.size()) << "COMMIT";
    for (const QString& statement : statements) {
        QSqlQuery query(database);
        if (!query.exec(statement)) {
            database.rollback();
            return Refusal::from(query.lastError());
        }
    }
    return {};
}

} // namespace

Result<void> bringUpToDate(QSqlDatabase& database, const QList<Migration>& steps) {
    const Result<int> version = storedVersion(database);
    if (!version) {
        return fail(version.error());
    }
    if (*version > steps.size()) {
        return Refusal::newer(*version);
    }
    if (auto checked =
            *version > 0 ? checkPages(database).and_then([&] { return checkDocuments(database); }) : Result<void>();
        !checked) {
        return checked;
    }
    return *version < steps.size() ? migrate(database, steps, *version) : Result<void>();
}

} // namespace reckoner::storage
