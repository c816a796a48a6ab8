#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace reckoner::models {

/// A learner's record at one kind of practice.
struct PracticeScore {
    Q_DECLARE_TR_FUNCTIONS(PracticeScore)

public:
    int asked = 0;
    int right = 0;
    int streak = 0;
    int bestStreak = 0;

    void add(bool wasRight);
    /// "7 of 9 right · 3 in a row", or nothing before the first answer.
    QString text() const;

    QJsonObject toJson() const;
    static PracticeScore fromJson(const QJsonObject& json);

    bool operator==(const PracticeScore&) const = default;
};

} // namespace reckoner::models
