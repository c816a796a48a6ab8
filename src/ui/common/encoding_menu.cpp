#include "ui/common/encoding_menu.h"

namespace reckoner::ui {

EncodingMenu::EncodingMenu(QWidget* parent) : QMenu(tr("Reopen in &Encoding"), parent) {
    addAction(tr("Detect"), this, [this] { emit chosen({}); });
    addSeparator();
    const QList<std::pair<QString, QString>> encodings{{tr("Unicode"), "UTF-8"},
                                                       {tr("Unicode"), "UTF-16LE"},
                                                       {tr("Western"), "windows-1252"},
                                                       {tr("Western, old Mac"), "macintosh"},
                                                       {tr("Western, DOS"), "IBM850"},
                                                       {tr("Central European"), "windows-1250"},
                                                       {tr("Central European"), "ISO-8859-2"},
                                                       {tr("Baltic"), "windows-1257"},
                                                       {tr("Cyrillic"), "windows-1251"},
                                                       {tr("Cyrillic"), "KOI8-R"},
                                                       {tr("Greek"), "windows-1253"},
                                                       {tr("Turkish"), "windows-1254"},
                                                       {tr("Hebrew"), "windows-1255"},
                                                       {tr("Arabic"), "windows-1256"},
                                                       {tr("Chinese, simplified"), "GB18030"},
                                                       {tr("Chinese, traditional"), "Big5"},
                                                       {tr("Japanese"), "Shift_JIS"},
                                                       {tr("Korean"), "EUC-KR"}};
    for (const auto& [script, name] : encodings) {
        addAction(tr("%1 (%2)").arg(script, name), this, [this, encoding = name] {
            emit chosen(encoding);
        })->setObjectName(name);
    }
}

} // namespace reckoner::ui
