#pragma once

#include "models/vectors/entries_model.h"

#include <QTableView>

namespace reckoner::ui {

/// Every entry of every result, however many there are. The Copy key copies the current cell in full.
class EntriesView : public QTableView {
    Q_OBJECT

public:
    explicit EntriesView(QWidget* parent = nullptr);

    void setAnalysis(std::shared_ptr<const vectors::Analysis> analysis, bool fractions);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    models::EntriesModel* entries_;
};

} // namespace reckoner::ui
