#pragma once

#include "engines/chess/formats/collection.h"
#include "engines/chess/worksheet/worksheet.h"
#include "models/common/background_job.h"
#include "models/common/document.h"

namespace reckoner::models {

/// What is kept from one worksheet to the next.
struct WorksheetStyle {
    int diagramsOnAPage = 6;
    bool hasCaptions = true;
    bool explains = true;
    int pupils = 1;

    QJsonObject toJson() const;
    static WorksheetStyle fromJson(const QJsonObject& document);
    bool operator==(const WorksheetStyle&) const = default;
};

/// The sheets for some entries of a collection, whose answers are worked out in the background.
class WorksheetModel : public QObject {
    Q_OBJECT

public:
    explicit WorksheetModel(storage::Store& store, QObject* parent = nullptr);

    /// Takes all of a short collection, and a dozen from `current` on of a long one. `name` may be a file's.
    void open(chess::Collection collection, std::size_t current, const QString& name);
    /// Takes one entry alone.
    void open(const chess::Entry& entry);
    void close();

    const QString& suggestedTitle() const { return title_; }
    int entryCount() const { return static_cast<int>(collection_.size()); }
    /// Both count from 1.
    int first() const { return first_; }
    int last() const { return last_; }
    void setRange(int first, int last);

    const WorksheetStyle& style() const { return style_.state(); }
    void setStyle(const WorksheetStyle& style);

    /// One for each pupil. None while they are being made, or if they cannot be.
    const std::vector<chess::Sheet>& sheets() const { return sheets_; }
    const QString& failure() const { return failure_; }
    /// How many of the chosen entries cannot be printed, or have no proved answer; empty if all is well.
    QString caveat() const;
    BackgroundJob& job() { return job_; }

signals:
    void changed();

private:
    void remake();

    Document<WorksheetStyle> style_;
    QString title_;
    chess::Collection collection_;
    int first_ = 1;
    int last_ = 0;
    std::vector<chess::Sheet> sheets_;
    QString failure_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
