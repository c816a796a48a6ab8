#include "models/chess/engine/uci_session.h"

#include "models/common/strings.h"

#include <QIODevice>

#include <fmt/core.h>

namespace reckoner::models {

namespace uci = chess::uci;

UciSession::UciSession(QIODevice& device, std::chrono::milliseconds patience) : device_(device), patience_(patience) {
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        giveUp(phase_ == Phase::Greeting ? tr("The program does not answer as a UCI engine.")
                                         : tr("The engine has stopped answering."));
    });
    connect(&device, &QIODevice::readyRead, this, &UciSession::readLines);
    enter(Phase::Greeting);
    send("uci");
}

void UciSession::search(EngineSearch search) {
    stop();
    waiting_ = std::move(search);
    if (phase_ == Phase::Idle) {
        prepare();
    }
}

void UciSession::stop() {
    waiting_.reset();
    if (phase_ == Phase::Searching) {
        enter(Phase::Stopping);
        send("stop");
    }
}

void UciSession::readLines() {
    while (phase_ != Phase::Over && (device_.canReadLine() || device_.bytesAvailable() > kMostLineBytes)) {
        const QByteArray line = device_.readLine(kMostLineBytes + 1);
        if (line.endsWith('\n')) {
            take(uci::parseMessage({line.constData(), static_cast<std::size_t>(line.size())}, searched_));
        } else {
            giveUp(tr("The engine wrote a line longer than the limit of %L1 bytes.").arg(kMostLineBytes));
        }
    }
}

void UciSession::take(const uci::Message& message) {
    const auto* line = std::get_if<uci::Line>(&message);
    const auto* best = std::get_if<uci::BestMove>(&message);
    if (const auto* name = std::get_if<uci::Name>(&message)) {
        name_ = toQt(name->text);
    } else if (const auto* option = std::get_if<uci::Option>(&message)) {
        hasSkill_ = hasSkill_ || option->name == "Skill Level";
        hasLines_ = hasLines_ || option->name == "MultiPV";
    } else if ((phase_ == Phase::Greeting && std::holds_alternative<uci::Greeted>(message)) ||
               (phase_ == Phase::Stopping && best != nullptr)) {
        prepare();
    } else if (phase_ == Phase::Preparing && std::holds_alternative<uci::Ready>(message)) {
        go();
    } else if (phase_ == Phase::Searching && line != nullptr) {
        emit lineFound(*line);
    } else if (phase_ == Phase::Searching && best != nullptr && best->move) {
        enter(Phase::Idle);
        emit moveChosen(*best->move);
    } else if (phase_ == Phase::Searching && best != nullptr) {
        giveUp(tr("The engine chose a move that is not legal."));
    }
}

void UciSession::prepare() {
    enter(waiting_ ? Phase::Preparing : Phase::Idle);
    if (waiting_) {
        send("isready");
    }
}

void UciSession::go() {
    const std::optional<EngineSearch> search = std::exchange(waiting_, std::nullopt);
    if (!search) {
        enter(Phase::Idle);
        return;
    }
    searched_ = search->start;
    std::ranges::for_each(search->moves, [&](chess::Move move) { searched_.play(move); });
    enter(Phase::Searching, search->time);
    if (hasLines_) {
        send(fmt::format("setoption name MultiPV value {}", search->lines));
    }
    if (hasSkill_) {
        send(fmt::format("setoption name Skill Level value {}", search->skill));
    }
    send(uci::positionCommand(search->start, search->moves));
    send(fmt::format("go movetime {}{}", search->time.count(),
                     search->depth == 0 ? "" : fmt::format(" depth {}", search->depth)));
}

void UciSession::enter(Phase phase, std::chrono::milliseconds time) {
    phase_ = phase;
    phase == Phase::Idle || phase == Phase::Over ? deadline_.stop() : deadline_.start(time + patience_);
}

void UciSession::send(const std::string& command) {
    device_.write(QByteArray::fromStdString(command + '\n'));
}

void UciSession::giveUp(const QString& message) {
    enter(Phase::Over);
    emit failed(message);
}

} // namespace reckoner::models
