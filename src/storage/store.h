#pragma once

#include "engines/common/error.h"

#include <QJsonObject>
#include <QLockFile>
#include <QObject>
#include <QSet>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <memory>

namespace reckoner::storage {

/// Everything the user keeps, in one SQLite file: a JSON document for each tab's state, and the tables of
/// migrations.cpp. It belongs to the thread that made it.
class Store : public QObject {
    Q_OBJECT

public:
    /// A store that lives in memory and is lost at exit.
    Store();

    /// Asked when the store is locked from another machine, since only the user knows whether it still runs there.
    using MayTakeOver = std::function<bool(const QString& machine)>;

    /// Opens or creates the file. One that cannot be used is left untouched: the store then lives in memory, and
    /// problem() says why.
    explicit Store(const QString& path, const MayTakeOver& mayTakeOver = {});

    ~Store() override;

    static QString defaultPath();

    /// Why nothing is being saved, for the user; empty while all is well.
    const QString& problem() const { return problem_; }

    bool isInMemory() const { return path_.isEmpty(); }
    /// Whether that is because another copy on this machine has the file.
    bool isHeldByAnotherCopy() const { return heldByAnotherCopy_; }

    /// Empty if it was never saved.
    QJsonObject load(const QString& name);
    /// In one transaction with whatever `along` writes. After a failure, problem() stays until this name is saved.
    bool save(const QString& name, const QJsonObject& document, const std::function<bool()>& along = {});
    void noteUnsaved(const QString& name, const QString& reason);
    /// Has everyone who is waiting to save do it now.
    void flush() { emit flushRequested(); }

    /// Keeps all that `work` writes or, if it returns false or any statement fails, none of it. May be nested.
    bool transaction(const std::function<bool()>& work);

    /// Runs one statement, with `values` bound to its question marks. On failure the query is not active, and
    /// problem() says why.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});

signals:
    /// Something could not be read or written, or writing works again.
    void problemChanged(const QString& problem);
    void flushRequested();

private:
    Result<void> lock(const QString& path, const MayTakeOver& mayTakeOver);
    Result<void> openFile(const QString& path);
    void openInMemory();
    void noteFailure(const QString& reason);
    void setProblem(const QString& problem);
    void noteWritten();

    QSqlDatabase database_;
    std::unique_ptr<QLockFile> lock_;
    QString path_;
    QString problem_;
    bool heldByAnotherCopy_ = false;
    /// The documents whose last save failed.
    QSet<QString> unsaved_;
    int transactionDepth_ = 0;
    int failedStatements_ = 0;
};

} // namespace reckoner::storage
