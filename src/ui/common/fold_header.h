#pragma once

#include <QPushButton>

namespace reckoner::ui {

/// The heading of a folded section: a button with a chevron, checked while the section is open.
class FoldHeader : public QPushButton {
    Q_OBJECT

public:
    explicit FoldHeader(QWidget* parent = nullptr);

    /// Shows `content` only while open. To build content on first use, listen to toggled() instead.
    void fold(QWidget* content);
};

} // namespace reckoner::ui
