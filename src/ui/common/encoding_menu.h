#pragma once

#include <QMenu>

namespace reckoner::ui {

/// Lets the user say how a file was saved, when it has been misread.
class EncodingMenu : public QMenu {
    Q_OBJECT

public:
    explicit EncodingMenu(QWidget* parent);

signals:
    /// A name for Transcoder::from(); empty to have it detected.
    void chosen(const QString& encoding);
};

} // namespace reckoner::ui
