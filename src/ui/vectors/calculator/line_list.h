#pragma once

#include "models/vectors/line_outcomes.h"

#include <QListWidget>

namespace reckoner::ui {

/// The earlier lines, each with its result or its mistake. It is as tall as they need, up to a share of the window.
class LineList : public QListWidget {
    Q_OBJECT

public:
    explicit LineList(QWidget* parent = nullptr);

    /// `chosen` is an index, or -1.
    void setLines(const QList<models::LineOutcome>& lines, qsizetype chosen);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(qsizetype line);
    void editRequested(qsizetype line);
    void removeRequested(qsizetype line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize sizeForRows(int rows) const;

    bool isSetting_ = false;
};

} // namespace reckoner::ui
