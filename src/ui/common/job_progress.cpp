#include "ui/common/job_progress.h"

namespace reckoner::ui {

JobProgress::JobProgress(QWidget* parent) : QProgressBar(parent) {
    constexpr int kSteps = 1000;
    setMaximum(kSteps);
    setShare(0);
}

void JobProgress::setShare(double share) {
    setValue(qRound(share * maximum()));
}

} // namespace reckoner::ui
