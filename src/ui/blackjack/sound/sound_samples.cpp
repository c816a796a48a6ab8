#include "ui/blackjack/sound/sound_samples.h"

#include "engines/common/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace reckoner::ui {
namespace {

/// Times are in seconds.
class SoundTrack {
public:
    /// A sine wave that is struck at `start`, and falls to about a third in each `decay`.
    void addRing(double start, double hertz, double loudness, double decay) {
        constexpr double kAttack = 0.0015;
        add(start, 7 * decay, [=](double time) {
            return loudness * std::min(time / kAttack, 1.0) * std::exp(-time / decay) *
                   std::sin(2 * std::numbers::pi * hertz * time);
        });
    }

    /// Noise with its rumble and its hiss taken off, that swells and fades.
    void addRustle(double start, double length, double loudness) {
        Random random(1);
        double quick = 0;
        double slow = 0;
        add(start, length, [&](double time) {
            const double noise = random.below(2001) / 1000.0 - 1;
            quick += 0.45 * (noise - quick);
            slow += 0.12 * (noise - slow);
            return loudness * std::pow(std::sin(std::numbers::pi * time / length), 2) * (quick - slow);
        });
    }

    void addChips(double start) {
        for (const auto& [delay, pitch] : {std::pair(0.0, 1.0), {0.045, 1.09}, {0.075, 0.94}}) {
            addRing(start + delay, 2900 * pitch, 0.06, 0.007);
            addRing(start + delay, 4700 * pitch, 0.035, 0.004);
        }
    }

    void addChime(std::initializer_list<double> notes) {
        constexpr double kBetweenNotes = 0.09;
        double start = 0;
        for (const double hertz : notes) {
            addRing(start, hertz, 0.07, 0.13);
            addRing(start, 2 * hertz, 0.015, 0.06);
            start += kBetweenNotes;
        }
    }

    std::vector<std::int16_t> samples() const {
        std::vector<std::int16_t> rounded(levels_.size());
        std::ranges::transform(levels_, rounded.begin(),
                               [](double level) { return static_cast<std::int16_t>(std::lround(level * INT16_MAX)); });
        return rounded;
    }

private:
    template <typename Wave>
    void add(double start, double length, Wave wave) {
        const auto first = static_cast<std::size_t>(start * kSampleRate);
        const auto count = static_cast<std::size_t>(length * kSampleRate);
        levels_.resize(std::max(levels_.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            levels_[first + index] += wave(static_cast<double>(index) / kSampleRate);
        }
    }

    std::vector<double> levels_;
};

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound) {
    SoundTrack track;
    switch (sound) {
    case Sound::Card:
        track.addRustle(0, 0.14, 0.13);
        track.addRing(0.13, 170, 0.07, 0.012);
        break;
    case Sound::Chips:
        track.addChips(0);
        break;
    case Sound::Win:
        track.addChime({659.3, 880.0});
        track.addChips(0.2);
        break;
    case Sound::Natural:
        track.addChime({523.3, 659.3, 784.0, 1046.5});
        track.addChips(0.4);
        break;
    }
    return track.samples();
}

} // namespace reckoner::ui
