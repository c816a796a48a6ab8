#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackTrainer;
}

namespace reckoner::ui {

/// The choices of drill and count, what play is marked against, and whether mistakes are pointed out.
class TrainerSection : public QWidget {
    Q_OBJECT

public:
    /// Its fields follow `header` in the Tab order.
    TrainerSection(TableSession& session, QWidget& header, QWidget* parent);
    ~TrainerSection() override;

private:
    void storeOptions();
    void refresh();
    QString explanation() const;

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackTrainer> form_;
};

} // namespace reckoner::ui
