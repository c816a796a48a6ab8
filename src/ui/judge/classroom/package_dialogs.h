#pragma once

#include "models/judge/classroom/class_files.h"

class QWidget;

namespace reckoner::ui {

/// The questions before an export for Gradescope or Kattis, and the word on how it went.
class PackageDialogs : public QObject {
    Q_OBJECT

public:
    PackageDialogs(models::PackageWriter& writer, QWidget& tab);

    // The order's path is asked for.

    void exportGradescope(models::PackageWriter::Order order);
    void exportKattis(models::PackageWriter::Order order);

private:
    bool isFree();
    void sayStarted(const QString& path);

    models::PackageWriter& writer_;
    QWidget& tab_;
};

} // namespace reckoner::ui
