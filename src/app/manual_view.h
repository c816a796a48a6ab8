#pragma once

#include <QTextBrowser>
#include <QTimer>

namespace reckoner::app {

/// Typesets one Markdown page of the manual at a time.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void loosenLayout();
    void scrollToHeading(const QString& anchor);

    /// One change of theme sends several events, and the page is loaded after the last.
    QTimer reloading_;
};

} // namespace reckoner::app
