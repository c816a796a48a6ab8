#pragma once

#include <QTableView>

#include <optional>
#include <vector>

namespace reckoner::models {
class ClassModel;
class GradebookModel;
} // namespace reckoner::models

namespace reckoner::ui {

/// A class's points. Its current cell and the model's chosen one follow each other.
class GradebookView : public QTableView {
    Q_OBJECT

public:
    explicit GradebookView(QWidget* parent = nullptr);

    void showClass(models::ClassModel& model);
    /// The model's rows, in rising order; or nothing for all.
    void showOnly(std::optional<std::vector<std::size_t>> rows);
    /// Chooses the same problem so many rows further down, as the table is sorted and narrowed.
    void stepStudent(int step);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class ShownRows;

    void followChosen();
    void fitColumns();

    models::ClassModel* class_ = nullptr;
    models::GradebookModel* grades_ = nullptr;
    ShownRows* shown_;
    bool isInStep_ = false;
};

} // namespace reckoner::ui
