#pragma once

#include "storage/blackjack_history.h"

#include <QSaveFile>
#include <QTimer>

#include <memory>

namespace reckoner::models {

/// Writes the history as CSV. The store belongs to the window's thread, so it is read in slices between events.
class HistoryExport : public QObject {
    Q_OBJECT

public:
    explicit HistoryExport(const storage::BlackjackHistory& history);

    /// The file is replaced whole at the end, or left as it was.
    void start(const QString& path);
    void cancel();
    bool isRunning() const { return file_ != nullptr; }

signals:
    void progressed(double shareDone);
    void finished(qint64 rounds);
    void failed(const QString& reason);

private:
    void writeSlice();
    void giveUp(const QString& reason);

    const storage::BlackjackHistory& history_;
    std::unique_ptr<QSaveFile> file_;
    qint64 writtenId_ = 0;
    qint64 rounds_ = 0;
    QTimer slices_;
};

} // namespace reckoner::models
