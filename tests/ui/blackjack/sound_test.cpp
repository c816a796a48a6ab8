#include "tests/support/test.h"
#include "ui/blackjack/sound/sound_samples.h"

#include <algorithm>

namespace reckoner::ui {

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortQuietAndEndsWithoutAClick() {
        for (int sound = 0; sound < kSoundCount; ++sound) {
            const std::vector<std::int16_t> samples = samplesOf(static_cast<Sound>(sound));
            const int peak = std::ranges::max(samples);
            QVERIFY(peak > INT16_MAX / 40 && peak < INT16_MAX / 4);
            QVERIFY(samples.size() < 3 * kSampleRate / 2);
            QVERIFY(std::abs(samples.front()) + std::abs(samples.back()) < peak / 50);
        }
    }
};

RECKONER_TEST(SoundTest)

} // namespace reckoner::ui

#include "sound_test.moc"
