#pragma once

#include "models/vectors/vector_outcome.h"

#include <QWidget>

namespace reckoner::ui {

/// A button for each way to read an ambiguous text. Hidden while there are none.
class ReadingChoices : public QWidget {
    Q_OBJECT

public:
    explicit ReadingChoices(QWidget* parent = nullptr);

    void setChoices(const QList<models::ReadingChoice>& choices);

signals:
    void chosen(const vectors::ReadOptions& options);

private:
    QList<models::ReadingChoice> choices_;
};

} // namespace reckoner::ui
