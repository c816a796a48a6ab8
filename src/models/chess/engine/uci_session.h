#pragma once

#include "engines/chess/uci/uci.h"

#include <QTimer>

#include <chrono>

class QIODevice;

namespace reckoner::models {

struct EngineSearch {
    static constexpr int kFullSkill = 20;

    chess::Position start = {};
    std::vector<chess::Move> moves = {};
    std::chrono::milliseconds time = {};
    int lines = 1;
    int depth = 0; ///< 0 for no limit.
    int skill = kFullSkill;
};

/// A conversation with a UCI engine. It never waits, and each answer has a deadline. After failed() it is over.
class UciSession : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 kMostLineBytes = 100'000;
    static constexpr std::chrono::milliseconds kPatience{10'000};

    /// `patience` is how late any answer may be.
    explicit UciSession(QIODevice& device, std::chrono::milliseconds patience = kPatience);

    /// Empty until the engine has said it.
    const QString& name() const { return name_; }

    /// Replaces any search under way, of which nothing more is heard.
    void search(EngineSearch search);
    void stop();

signals:
    void lineFound(const chess::uci::Line& line);
    void moveChosen(chess::Move move);
    void failed(const QString& message);

private:
    enum class Phase { Greeting, Idle, Preparing, Searching, Stopping, Over };

    void readLines();
    void take(const chess::uci::Message& message);
    void prepare();
    void go();
    void enter(Phase phase, std::chrono::milliseconds time = {});
    void send(const std::string& command);
    void giveUp(const QString& message);

    QIODevice& device_;
    std::chrono::milliseconds patience_;
    Phase phase_ = Phase::Greeting;
    QTimer deadline_;
    QString name_;
    bool hasSkill_ = false;
    bool hasLines_ = false;
    std::optional<EngineSearch> waiting_;
    chess::Position searched_;
};

} // namespace reckoner::models
