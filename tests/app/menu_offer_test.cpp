#include "app/menu_offer.h"
#include "tests/app/open_window.h"
#include "tests/support/test.h"

#include <QFile>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>

namespace reckoner::app {

class MenuOfferTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    void startFromBundle(const QByteArray& script) {
        QFile launcher(folder_.filePath("the launcher"));
        QVERIFY(launcher.open(QFile::WriteOnly));
        launcher.write("#!/bin/sh\n" + script);
        launcher.setPermissions(launcher.permissions() | QFile::ExeOwner);
        qputenv("RECKONER_INSTALLER", QFile::encodeName(launcher.fileName()));
    }

private slots:
    void init() {
        QSettings().clear();
        qunsetenv("RECKONER_INSTALLER");
    }

    void anInstalledProgramOffersNothing() { QVERIFY(test::OpenWindow().window.findChild<MenuOffer*>() == nullptr); }

    void acceptingRunsTheInstaller() {
        startFromBundle("touch \"$0$1\"");
        test::OpenWindow open;
        QTest::mouseClick(&test::child<QPushButton>(open.window, "addToMenu"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(open.window.findChild<MenuOffer*>()->isHidden(), 60'000);
        QVERIFY(QFile::exists(folder_.filePath("the launcher--install")));
    }

    void aFailureGivesItsCause() {
        startFromBundle("echo 'No space left' >&2; exit 1");
        test::OpenWindow open;
        auto& add = test::child<QPushButton>(open.window, "addToMenu");
        QTest::mouseClick(&add, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(add.isEnabled(), 60'000);
        QVERIFY(open.window.findChild<MenuOffer*>()->findChild<QLabel*>()->text().endsWith(": No space left"));
    }

    void aClosedOfferIsNotMadeAgain() {
        startFromBundle("");
        test::OpenWindow().window.findChild<MenuOffer*>()->findChild<QToolButton*>()->click();
        QVERIFY(test::OpenWindow().window.findChild<MenuOffer*>() == nullptr);
    }
};

RECKONER_TEST(MenuOfferTest)

} // namespace reckoner::app

#include "menu_offer_test.moc"
