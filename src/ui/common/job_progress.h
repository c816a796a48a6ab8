#pragma once

#include <QProgressBar>

namespace reckoner::ui {

/// How far a job has come. A job reports 0 as it starts, so nothing else has to empty this.
class JobProgress : public QProgressBar {
    Q_OBJECT

public:
    explicit JobProgress(QWidget* parent = nullptr);

    /// From 0 to 1.
    void setShare(double share);
};

} // namespace reckoner::ui
