#include "engines/change/money/amount_reader.h"

#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner::change {

class AmountReaderTest : public QObject {
    Q_OBJECT

    static void row(const char* code, const char* text, const char* outcome) {
        QTest::addRow("%s %s", code, text) << QString(code) << QString(text) << QString(outcome);
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        row("USD", "32", "=3200");
        row("USD", "$.32", "=32");
        row("USD", "32c", "=32");
        row("USD", " 32 ¢ ", "=32");
        row("USD", "4.3", "=430");
        row("USD", "4,35", "=435");
        row("USD", "5.", "=500");
        row("USD", "1,234.56", "=123456");
        row("USD", "$1,234", "=123400");
        row("USD", "USD $5", "=500");
        row("USD", "US$ 5 dollars", "=500");
        row("CAD", "1\u00A0234,50\u00A0$", "=123450");
        row("GBP", "50p", "=50");
        row("EUR", "1.355,90\u202F€", "=135590");
        row("EUR", "1.234.567", "=123456700");
        row("EUR", "1.234,-", "=123400");
        row("EUR", "3€50", "=350");
        row("CHF", "1'234.50", "=123450");
        row("CHF", "Fr. 1’234.–", "=123400");
        row("CHF", "12.-", "=1200");
        row("CHF", "Fr. -.50", "=50");
        row("CHF", "50 Rp.", "=50");
        row("INR", "₹1,23,456", "=12345600");
        row("INR", "Rs.100/-", "=10000");
        row("JPY", "１，２００円", "=1200");
        row("JPY", "1200.00", "=1200");
        row("SEK", "12:50 kr", "=1250");
        row("SEK", "99:-", "=9900");
        row("USD", "10,000,000,000,000", "=1000000000000000");

        row("USD", "10,000,000,000,000.01", "above the limit");
        row("USD", "99999999999999999999999", "above the limit");
        row("USD", "1.234", "ambiguous");
        row("EUR", "1,234", "ambiguous");
        row("USD", "$32c", "ambiguous");
        row("USD", "0.125", "too many decimals");
        row("USD", "1,234.567", "too many decimals");
        row("JPY", "1,00", "yen are whole");
        row("JPY", "12.5", "yen are whole");
        row("USD", "4.35c", "cents are whole");
        row("USD", "€5", "another currency (EUR)");
        row("USD", "50p", "another currency (GBP)");
        row("CAD", "US$5", "another currency (USD)");
        row("USD", "5 apples", "not a currency sign");
        row("USD", "-5", "negative");
        row("USD", "$-.50", "negative");
        row("USD", "(5.00)", "negative");
        row("USD", "1,2,3", "not grouped");
        row("USD", "4 35", "not grouped");
        row("USD", "1e3", "not one amount");
        row("USD", "", "no amount");
    }

    void reads() {
        QFETCH(QString, code);
        QFETCH(QString, text);
        QFETCH(QString, outcome);
        const Result<Money> amount = readAmount(text.toStdString(), *findCurrency(code.toStdString()));
        if (outcome.startsWith('=')) {
            QCOMPARE(amount.value_or(-1), outcome.mid(1).toLongLong());
        } else {
            QVERIFY(!amount);
            QVERIFY2(QString::fromStdString(amount.error().message).contains(outcome), amount.error().message.c_str());
        }
    }

    void aSignOverridesTheUnitOfTheField() {
        QCOMPARE(*readAmount("32", currencies().front(), Unit::Minor), 32);
        QCOMPARE(*readAmount("$4.35", currencies().front(), Unit::Minor), 435);
        QVERIFY(!readAmount("4.00", currencies().front(), Unit::Minor));
    }

    void readsTextUpToTheLimit() {
        const std::string longest = std::string(kMaxAmountBytes - 1, ' ') + "1";
        QCOMPARE(readAmount(longest, currencies().front()).value_or(0), 100);
        QCOMPARE(readAmount(longest + " ", currencies().front()).error().message,
                 "the amount is longer than the limit of 200 bytes");
    }

    void whatIsPrintedReadsBack() {
        QVERIFY(rc::check([] {
            const Money amount = *rc::gen::inRange<Money>(0, kMaxAmount + 1) >> *rc::gen::inRange(0, 48);
            std::vector<Currency> all = currencies();
            all.push_back(plainUnits());
            for (const Currency& currency : all) {
                for (const std::string& text : {formatMoney(currency, amount), formatBriefly(currency, amount)}) {
                    RC_LOG() << text << "\n";
                    RC_ASSERT(readAmount(text, currency).value_or(-1) == amount);
                }
            }
        }));
    }
};

RECKONER_TEST(AmountReaderTest)

} // namespace reckoner::change

#include "amount_reader_test.moc"
