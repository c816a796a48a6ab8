#pragma once

#include "judge/classroom/gradebook.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SimilarView;
}

namespace reckoner::ui {

/// A student's code beside another's that is nearly the same, with the shared lines marked.
class SimilarView : public QWidget {
    Q_OBJECT

public:
    explicit SimilarView(QWidget* parent = nullptr);
    ~SimilarView() override;

    /// The cell must be like some other. `book` must outlive this view.
    void showAlike(const judge::Gradebook& book, judge::Cell cell);

private:
    void showPair(int other);

    std::unique_ptr<Ui::SimilarView> form_;
    const judge::Gradebook* book_ = nullptr;
    judge::Cell cell_;
};

} // namespace reckoner::ui
