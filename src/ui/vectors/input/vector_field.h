#pragma once

#include "models/vectors/vectors_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class VectorField;
}

namespace reckoner::ui {

/// Where one vector is written, with how it was read, or its mistake, underneath.
class VectorField : public QWidget {
    Q_OBJECT

public:
    explicit VectorField(QWidget* parent = nullptr);
    ~VectorField() override;

    void bind(models::VectorsModel& model, int side);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showName();
    void showReading();
    void showPager();

    std::unique_ptr<Ui::VectorField> form_;
    models::VectorsModel* model_ = nullptr;
    int side_ = 0;
};

} // namespace reckoner::ui
