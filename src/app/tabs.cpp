#include "app/tabs.h"

#include "ui/blackjack/blackjack_tab.h"
#include "ui/change/change_tab.h"
#include "ui/chess/chess_tab.h"
#include "ui/judge/judge_tab.h"
#include "ui/vectors/vectors_tab.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace reckoner::app {
namespace {

struct Tabs {
    Q_DECLARE_TR_FUNCTIONS(Tabs)
};

template <typename TabType>
ui::Tab* create(const ui::TabContext& context, QWidget* parent) {
    return new TabType(context, parent);
}

} // namespace

QList<TabEntry> allTabs() {
    using enum DroppedText;
    return {
        {"blackjack", Tabs::tr("&Blackjack"), {}, Refused, create<ui::BlackjackTab>},
        {"change", Tabs::tr("&Change"), {}, Read, create<ui::ChangeTab>},
        {"vectors", Tabs::tr("Vec&tors"), {"csv", "tsv"}, Read, create<ui::VectorsTab>},
        {"chess", Tabs::tr("&Chess"), {"fen", "epd", "pgn", "olv"}, Read, create<ui::ChessTab>},
        {"judge",
         Tabs::tr("&Judge"),
         {"c", "cc", "cpp", "cxx", "py", "zip", "yaml", "yml"},
         Refused,
         create<ui::JudgeTab>},
    };
}

QString tabForFile(const QString& path, const QString& tabInView) {
    QString fallback = "chess";
    for (const TabEntry& entry : allTabs()) {
        if (entry.endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            return entry.id;
        }
        if (entry.id == tabInView && !entry.endings.isEmpty()) {
            fallback = tabInView;
        }
    }
    return fallback;
}

} // namespace reckoner::app
