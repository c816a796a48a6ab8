#include "ui/blackjack/sound/speaker.h"

#include <windows.h>

#include <mmsystem.h>

#include <array>

namespace reckoner::ui {
namespace {

/// The device is opened once for each sound, so that Windows mixes them.
class WaveSpeaker : public Speaker {
public:
    WaveSpeaker() {
        constexpr WORD kSampleBytes = sizeof(std::int16_t);
        const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, kSampleRate, kSampleRate * kSampleBytes, kSampleBytes, 16, 0};
        for (int index = 0; index < kSoundCount; ++index) {
            Voice& voice = voices_.at(index);
            voice.samples = samplesOf(static_cast<Sound>(index));
            voice.header.lpData = reinterpret_cast<char*>(voice.samples.data());
            voice.header.dwBufferLength = static_cast<DWORD>(voice.samples.size() * kSampleBytes);
            works_ = works_ && waveOutOpen(&voice.device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == 0 &&
                     waveOutPrepareHeader(voice.device, &voice.header, sizeof voice.header) == 0;
        }
    }

    ~WaveSpeaker() override {
        for (Voice& voice : voices_) {
            if (voice.device != nullptr) {
                waveOutReset(voice.device);
                waveOutUnprepareHeader(voice.device, &voice.header, sizeof voice.header);
                waveOutClose(voice.device);
            }
        }
    }

    bool works() const { return works_; }

    void play(Sound sound) override {
        Voice& voice = voices_.at(static_cast<std::size_t>(sound));
        waveOutReset(voice.device);
        waveOutWrite(voice.device, &voice.header, sizeof voice.header);
    }

    void rest() override {
        for (const Voice& voice : voices_) {
            waveOutReset(voice.device);
        }
    }

private:
    struct Voice {
        std::vector<std::int16_t> samples;
        WAVEHDR header{};
        HWAVEOUT device = nullptr;
    };

    std::array<Voice, kSoundCount> voices_;
    bool works_ = true;
};

} // namespace

std::shared_ptr<Speaker> openSpeaker() {
    auto speaker = std::make_shared<WaveSpeaker>();
    return speaker->works() ? speaker : nullptr;
}

} // namespace reckoner::ui
