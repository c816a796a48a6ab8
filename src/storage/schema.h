#pragma once

#include "engines/common/error.h"

#include <QSqlDatabase>
#include <QStringList>

namespace reckoner::storage {

/// The statements that lead from one schema version to the next.
using Migration = QStringList;

/// Entry n makes version n + 1. A released entry never changes; a change to the schema is a new entry.
QList<Migration> migrations();

/// Applies the migrations that the database lacks, all or none. A database that is damaged, newer, not ours or in use
/// is refused unwritten, with sentences that read on from "because".
Result<void> bringUpToDate(QSqlDatabase& database, const QList<Migration>& steps);

} // namespace reckoner::storage
