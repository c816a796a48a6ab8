#include "storage/store.h"

#include "storage/schema.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>
#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

namespace reckoner::storage {
namespace {

QSqlDatabase newConnection() {
    return QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
}

// A kill between creating the lock and writing to it leaves one with no owner, which Qt would honour for ever.
bool acquire(QLockFile& lock) {
    constexpr int kTimeToWriteLockMs = 100;
    if (lock.tryLock(kTimeToWriteLockMs)) {
        return true;
    }
    const bool hasOwner = lock.getLockInfo(nullptr, nullptr, nullptr);
    return !hasOwner && lock.removeStaleLockFile() && lock.tryLock();
}

// On Windows, Qt writes the short name in capitals that the system keeps in this variable.
bool isThisMachinesName(const QString& name) {
    return name == QSysInfo::machineHostName() || name == qEnvironmentVariable("COMPUTERNAME");
}

// Computers can share a name. Qt tells them apart by an id, which it writes but does not give back.
bool bearsAnotherMachinesId(const QString& lockPath) {
    constexpr qint64 kLongestLock = 4096;
    constexpr int kLineOfId = 3;
    QFile lock(lockPath);
    const QByteArray id = lock.open(QIODevice::ReadOnly) ? lock.read(kLongestLock).split('\n').value(kLineOfId) : "";
    return !id.isEmpty() && id != QSysInfo::machineUniqueId();
}

tl::unexpected<Error> refuseStore(const QString& message) {
    return fail(message.toStdString());
}

} // namespace

Store::Store() : database_(newConnection()) {
    openInMemory();
}

Store::Store(const QString& path, const MayTakeOver& mayTakeOver) : database_(newConnection()) {
    if (const auto opened = lock(path, mayTakeOver).and_then([&] { return openFile(path); }); !opened) {
        openInMemory();
        lock_.reset();
        problem_ = tr("%1 You can use every tab, but nothing from this window will be saved.")
                       .arg(QString::fromStdString(opened.error().message));
        return;
    }
    path_ = path;
}

Store::~Store() {
    const QString connection = database_.connectionName();
    database_.close();
    database_ = {};
    QSqlDatabase::removeDatabase(connection);
}

QString Store::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/reckoner/reckoner.sqlite";
}

Result<void> Store::lock(const QString& path, const MayTakeOver& mayTakeOver) {
    const QFileInfo file(path);
    if (!QDir().mkpath(file.path()) || !QFileInfo(file.path()).isWritable()) {
        return refuseStore(tr("The data folder %1 is read-only.").arg(file.path()));
    }
    if (file.exists() && !file.isWritable()) {
        return refuseStore(tr("%1 is read-only.").arg(path));
    }
    lock_ = std::make_unique<QLockFile>(path + ".lock");
    lock_->setStaleLockTime(0);
    if (acquire(*lock_)) {
        return {};
    }
    if (lock_->error() != QLockFile::LockFailedError) {
        return refuseStore(tr("Nothing can be written to %1; the disk may be full.").arg(file.path()));
    }
    QString machine;
    if (!lock_->getLockInfo(nullptr, &machine, nullptr) ||
        (isThisMachinesName(machine) && !bearsAnotherMachinesId(path + ".lock"))) {
        heldByAnotherCopy_ = true;
        return refuseStore(tr("Another copy of Reckoner is running and has your data open."));
    }
    if (mayTakeOver && mayTakeOver(machine) && lock_->removeStaleLockFile() && acquire(*lock_)) {
        return {};
    }
    return refuseStore(tr("Reckoner on the computer %1 has your data open.").arg(machine));
}

Result<void> Store::openFile(const QString& path) {
    // The window waits while another program holds the file, so it must not be for long.
    database_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=200");
    database_.setDatabaseName(path);
    if (!database_.open()) {
        return refuseStore(tr("%1 cannot be opened: %2.").arg(path, database_.lastError().text()));
    }
    if (const auto ready = bringUpToDate(database_, migrations()); !ready) {
        return refuseStore(
            tr("%1 was left as it is, because %2").arg(path, QString::fromStdString(ready.error().message)));
    }
    // With a write-ahead log a commit needs no wait for the disk, yet a crash cannot leave half of it.
    QSqlQuery(database_).exec("PRAGMA journal_mode = WAL");
    QSqlQuery(database_).exec("PRAGMA synchronous = NORMAL");
    return {};
}

void Store::openInMemory() {
    database_.close();
    database_.setDatabaseName(":memory:");
    if (!database_.open() || !bringUpToDate(database_, migrations())) {
        problem_ = tr("Qt's SQLite driver is not installed, so nothing will be saved.");
    }
}

QJsonObject Store::load(const QString& name) {
    flush();
    QSqlQuery query = run("SELECT body FROM documents WHERE name = ?", {name});
    return query.next() ? QJsonDocument::fromJson(query.value(0).toString().toUtf8()).object() : QJsonObject();
}

bool Store::save(const QString& name, const QJsonObject& document, const std::function<bool()>& along) {
    const QString json = QString::fromUtf8(QJsonDocument(document).toJson(QJsonDocument::Compact));
    unsaved_.remove(name);
    const bool saved = transaction([&] {
        return (!along || along()) &&
               run("INSERT OR REPLACE INTO documents (name, body) VALUES (?, ?)", {name, json}).isActive();
    });
    if (!saved) {
        unsaved_.insert(name);
    }
    return saved;
}

void Store::noteUnsaved(const QString& name, const QString& reason) {
    unsaved_.insert(name);
    noteFailure(reason);
}

bool Store::transaction(const std::function<bool()>& work) {
    const int failuresBefore = failedStatements_;
    if (!run("SAVEPOINT work").isActive()) {
        return false;
    }
    ++transactionDepth_;
    const bool done = work() && failedStatements_ == failuresBefore;
    --transactionDepth_;
    if (done && run("RELEASE work").isActive()) {
        noteWritten();
        return true;
    }
    // After a full disk SQLite may have rolled back by itself, so these are allowed to fail.
    QSqlQuery(database_).exec(transactionDepth_ > 0 ? "ROLLBACK TO work" : "ROLLBACK");
    QSqlQuery(database_).exec("RELEASE work");
    return false;
}

QSqlQuery Store::run(const QString& statement, const QVariantList& values) {
    QSqlQuery query(database_);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!prepared || !query.exec()) {
        ++failedStatements_;
        noteFailure(query.lastError().databaseText());
    }
    return query;
}

void Store::noteFailure(const QString& reason) {
    if (!isInMemory() || problem_.isEmpty()) {
        setProblem(tr("Your latest changes are not saved in %1: %2.").arg(path_, reason));
    }
}

void Store::noteWritten() {
    if (transactionDepth_ == 0 && !isInMemory() && unsaved_.isEmpty()) {
        setProblem({});
    }
}

void Store::setProblem(const QString& problem) {
    if (problem != problem_) {
        problem_ = problem;
        emit problemChanged(problem_);
    }
}

} // namespace reckoner::storage
