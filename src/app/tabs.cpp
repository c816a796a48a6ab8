#include "app/tabs.h"

#ifdef HAVE_blackjack_tab
#include "ui/blackjack/blackjack_tab.h"
#endif
#ifdef HAVE_change_tab
#include "ui/change/change_tab.h"
#endif
#ifdef HAVE_vectors_tab
#include "ui/vectors/vectors_tab.h"
#endif
#ifdef HAVE_chess_tab
#include "ui/chess/chess_tab.h"
#endif
#ifdef HAVE_judge_tab
#include "ui/judge/judge_tab.h"
#endif

#include <QCoreApplication>
#include <QFileInfo>

namespace reckoner::app {
namespace {

template <typename TabType>
ui::Tab* create(const ui::TabContext& context, QWidget* parent) {
    return new TabType(context, parent);
}

} // namespace

QList<TabEntry> allTabs() {
    return {
#ifdef HAVE_blackjack_tab
        {"blackjack", QCoreApplication::translate("Tabs", "Blackjack"), {}, create<ui::BlackjackTab>},
#endif
#ifdef HAVE_change_tab
        {"change", QCoreApplication::translate("Tabs", "Change"), {}, create<ui::ChangeTab>},
#endif
#ifdef HAVE_vectors_tab
        {"vectors", QCoreApplication::translate("Tabs", "Vectors"), {"csv", "tsv"}, create<ui::VectorsTab>},
#endif
#ifdef HAVE_chess_tab
        {"chess", QCoreApplication::translate("Tabs", "Chess"), {"fen", "epd", "pgn", "olv"}, create<ui::ChessTab>},
#endif
#ifdef HAVE_judge_tab
        {"judge", QCoreApplication::translate("Tabs", "Judge"), {"c", "cc", "cpp", "cxx", "py"}, create<ui::JudgeTab>},
#endif
    };
}

QString tabForFile(const QString& path, const QString& fallback) {
    for (const TabEntry& entry : allTabs()) {
        if (entry.endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            return entry.id;
        }
    }
    return fallback;
}

} // namespace reckoner::app
