#include "models/chess/engine/engine_model.h"

#include "engines/chess/game/ending.h"
#include "models/common/strings.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace reckoner::models {
namespace {

using namespace std::chrono_literals;

/// The depth weakens any engine, and the skill one that has Stockfish's option for it.
struct EngineStrength {
    const char* name;
    int skill;
    int depth;
};

constexpr std::array kEngineStrengths{
    EngineStrength{QT_TRANSLATE_NOOP("reckoner::models::EngineModel", "Beginner"), 0, 1},
    EngineStrength{QT_TRANSLATE_NOOP("reckoner::models::EngineModel", "Casual"), 3, 3},
    EngineStrength{QT_TRANSLATE_NOOP("reckoner::models::EngineModel", "Club"), 8, 6},
    EngineStrength{QT_TRANSLATE_NOOP("reckoner::models::EngineModel", "Strong"), 14, 10},
    EngineStrength{QT_TRANSLATE_NOOP("reckoner::models::EngineModel", "Full strength"), EngineSearch::kFullSkill, 0}};

constexpr auto kTimeForAMove = 1s;
constexpr auto kTimeForAnEstimate = 10s;

} // namespace

QJsonObject EngineSettings::toJson() const {
    return {{"program", program}, {"strength", strength}};
}

EngineSettings EngineSettings::fromJson(const QJsonObject& document) {
    return {document["program"].toString(),
            std::clamp<int>(document["strength"].toInt(EngineSettings().strength), 0, kEngineStrengths.size() - 1)};
}

EngineModel::EngineModel(storage::Store& store, QObject* parent) : QObject(parent), settings_(store, "chess.engine") {}

EngineModel::~EngineModel() {
    shutDown();
    for (QProcess* killed : findChildren<QProcess*>()) {
        killed->waitForFinished();
    }
}

QString EngineModel::installedEngine() {
    // Debian puts it among the games, which are not on every PATH.
    const QString onPath = QStandardPaths::findExecutable("stockfish");
    return onPath.isEmpty() ? QStandardPaths::findExecutable("stockfish", {"/usr/games", "/usr/local/games"}) : onPath;
}

QStringList EngineModel::strengthNames() {
    QStringList names;
    for (const EngineStrength& strength : kEngineStrengths) {
        names << tr(strength.name);
    }
    return names;
}

void EngineModel::setOn(bool on) {
    if (on != std::exchange(isOn_, on)) {
        launch();
    }
}

void EngineModel::setProgram(const QString& path) {
    settings_.update([&](EngineSettings& settings) { settings.program = path; });
    launch();
}

void EngineModel::setStrength(int strength) {
    settings_.update([&](EngineSettings& settings) {
        settings.strength = std::clamp<int>(strength, 0, kEngineStrengths.size() - 1);
    });
}

void EngineModel::setGame(const chess::Setup& start, std::vector<chess::Move> moves) {
    if (start == start_ && moves == moves_) {
        return;
    }
    side_ = start == start_ ? side_ : std::nullopt;
    start_ = start;
    moves_ = std::move(moves);
    search(false);
}

void EngineModel::answer() {
    if (side_) {
        search(true);
    }
}

void EngineModel::setPlaying(bool playing) {
    side_ = playing && canPlay() ? std::optional(opposite(position_.turn())) : std::nullopt;
    search(false);
}

QString EngineModel::name() const {
    return session_ == nullptr || session_->name().isEmpty() ? tr("The engine") : session_->name();
}

std::vector<chess::Arrow> EngineModel::arrows() const {
    if (lines_.empty()) {
        return {};
    }
    const chess::Move best = lines_.front().moves.front();
    return {{best.from(), best.to(), chess::ArrowKind::Move}};
}

void EngineModel::launch() {
    shutDown();
    failure_.clear();
    const QString program = settings_->program.isEmpty() ? installedEngine() : settings_->program;
    if (isOn_ && program.isEmpty()) {
        failure_ = tr("No engine is installed. Install Stockfish, or choose another UCI engine.");
    } else if (isOn_) {
        const QString file = QFileInfo(program).fileName();
        process_ = new QProcess(this);
        process_->setStandardErrorFile(QProcess::nullDevice());
        connect(process_, &QProcess::finished, this, [this, file] { fail(tr("The engine %1 has quit.").arg(file)); });
        connect(process_, &QProcess::errorOccurred, this, [this, file](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                fail(tr("The engine %1 cannot be started. It is missing, or is not a program.").arg(file));
            }
        });
        process_->start(program, {});
    }
    if (process_ != nullptr) {
        session_ = new UciSession(*process_);
        session_->setParent(process_);
        connect(session_, &UciSession::failed, this, &EngineModel::fail);
        connect(session_, &UciSession::lineFound, this, &EngineModel::takeLine);
        connect(session_, &UciSession::moveChosen, this, [this](chess::Move move) {
            if (std::exchange(isThinking_, false)) {
                emit moveChosen(move);
            }
        });
    }
    search(false);
}

// The process is deleted once it has ended, since deleting it sooner would wait for that.
void EngineModel::shutDown() {
    if (session_ != nullptr) {
        session_->disconnect(this);
    }
    if (process_ != nullptr) {
        process_->disconnect(this);
        connect(process_, &QProcess::finished, process_, &QObject::deleteLater);
        process_->state() == QProcess::NotRunning ? process_->deleteLater() : process_->kill();
    }
    process_.clear();
    session_.clear();
    side_.reset();
}

void EngineModel::fail(const QString& message) {
    shutDown();
    failure_ = message;
    search(false);
}

void EngineModel::search(bool mayMove) {
    lines_.clear();
    remark_.clear();
    isThinking_ = false;
    if (session_ != nullptr) {
        session_->stop();
        const chess::Position start = chess::Position::from(start_).value_or(chess::Position());
        position_ = start;
        std::ranges::for_each(moves_, [&](chess::Move move) { position_.play(move); });
        const std::optional<chess::Ending> ending = chess::endingOf(start_, moves_);
        remark_ = toQt(ending && (side_ || !mustBeClaimed(*ending)) ? describe(*ending, position_.turn())
                                                                    : chess::uci::whyNotForEngines(start_));
        isThinking_ = remark_.isEmpty() && mayMove && side_ == position_.turn();
        if (const EngineStrength& level = kEngineStrengths[settings_->strength]; isThinking_) {
            session_->search({start, moves_, kTimeForAMove, 1, level.depth, level.skill});
        } else if (remark_.isEmpty() && !side_) {
            session_->search({start, moves_, kTimeForAnEstimate, kLines});
        }
    }
    emit changed();
}

void EngineModel::takeLine(const chess::uci::Line& line) {
    if (!side_ && line.rank >= 1 && line.rank <= std::min<std::ptrdiff_t>(kLines, std::ssize(lines_) + 1)) {
        lines_.resize(std::max<std::size_t>(lines_.size(), line.rank));
        lines_[line.rank - 1] = line;
        emit changed();
    }
}

} // namespace reckoner::models
