#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackAdvice;
}

namespace reckoner::ui {

/// The value of each action, the chance of busting and the dealer's chances, for the decision at hand.
class AdviceSection : public QWidget {
    Q_OBJECT

public:
    AdviceSection(TableSession& session, QWidget* parent);
    ~AdviceSection() override;

signals:
    void requested();

private:
    void refresh();
    void showFigures(const blackjack::Advice& advice);

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackAdvice> form_;
};

} // namespace reckoner::ui
