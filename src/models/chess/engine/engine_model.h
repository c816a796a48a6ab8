#pragma once

#include "engines/chess/board/arrow.h"
#include "models/chess/engine/uci_session.h"
#include "models/common/document.h"

#include <QPointer>

class QProcess;

namespace reckoner::models {

struct EngineSettings {
    /// Empty for Stockfish, wherever it is installed.
    QString program = {};
    int strength = 1;

    QJsonObject toJson() const;
    static EngineSettings fromJson(const QJsonObject& document);
    bool operator==(const EngineSettings&) const = default;
};

/// A UCI engine that estimates the position on the board, or plays one side of it. It runs only while it is on.
class EngineModel : public QObject {
    Q_OBJECT

public:
    static constexpr int kLines = 3;

    explicit EngineModel(storage::Store& store, QObject* parent = nullptr);
    ~EngineModel() override;

    /// Stockfish's path; empty if it is not installed.
    static QString installedEngine();
    /// From the weakest up.
    static QStringList strengthNames();

    /// Switching it on again also retries an engine that failed.
    void setOn(bool on);
    void setProgram(const QString& path);
    int strength() const { return settings_->strength; }
    void setStrength(int strength);

    /// The moves that lead to the position on the board.
    void setGame(const chess::Setup& start, std::vector<chess::Move> moves);
    /// A move has been played. After a step or Undo the engine waits, or its move could never be taken back.
    void answer();

    /// The engine takes the side that is not to move. It answers each new move, until another game is set up.
    void setPlaying(bool playing);
    std::optional<chess::Color> side() const { return side_; }
    /// Whether there is a sound engine, and a position that it can move in.
    bool canPlay() const { return session_ != nullptr && remark_.isEmpty(); }
    bool isThinking() const { return isThinking_; }

    QString name() const;
    /// The best first. None while it plays, so as to give nothing away.
    const std::vector<chess::uci::Line>& lines() const { return lines_; }
    /// For the first move of the best line.
    std::vector<chess::Arrow> arrows() const;
    const chess::Position& position() const { return position_; }
    /// Why there is nothing to search: the game is over, or the board is none for an engine.
    const QString& remark() const { return remark_; }
    /// The engine is missing, hangs or has died.
    const QString& failure() const { return failure_; }

signals:
    void changed();
    /// For the board to play.
    void moveChosen(chess::Move move);

private:
    void launch();
    void shutDown();
    void fail(const QString& message);
    void search(bool mayMove);
    void takeLine(const chess::uci::Line& line);

    Document<EngineSettings> settings_;
    bool isOn_ = false;
    QPointer<QProcess> process_;
    QPointer<UciSession> session_;

    chess::Setup start_;
    std::vector<chess::Move> moves_;
    chess::Position position_;
    std::optional<chess::Color> side_;
    bool isThinking_ = false;
    std::vector<chess::uci::Line> lines_;
    QString remark_;
    QString failure_;
};

} // namespace reckoner::models
