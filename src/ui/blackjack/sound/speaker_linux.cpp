#include "ui/blackjack/sound/speaker.h"

#include <AL/al.h>
#include <AL/alext.h>
#include <QLibrary>

#include <array>

namespace reckoner::ui {
namespace {

/// An open device, with a source for each sound.
class OpenAlSpeaker : public Speaker {
public:
    OpenAlSpeaker() {
        library_.setFileNameAndVersion("openal", 1);
        device_ = call<LPALCOPENDEVICE>("alcOpenDevice", nullptr);
        context_ = device_ != nullptr ? call<LPALCCREATECONTEXT>("alcCreateContext", device_, nullptr) : nullptr;
        if (context_ == nullptr) {
            return;
        }
        call<LPALCMAKECONTEXTCURRENT>("alcMakeContextCurrent", context_);
        call<LPALGENBUFFERS>("alGenBuffers", kSoundCount, buffers_.data());
        call<LPALGENSOURCES>("alGenSources", kSoundCount, sources_.data());
        for (int index = 0; index < kSoundCount; ++index) {
            const std::vector<std::int16_t> samples = samplesOf(static_cast<Sound>(index));
            call<LPALBUFFERDATA>("alBufferData", buffers_[index], AL_FORMAT_MONO16, samples.data(),
                                 static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), kSampleRate);
            call<LPALSOURCEI>("alSourcei", sources_[index], AL_BUFFER, static_cast<ALint>(buffers_[index]));
        }
    }

    ~OpenAlSpeaker() override {
        if (context_ != nullptr) {
            call<LPALDELETESOURCES>("alDeleteSources", kSoundCount, sources_.data());
            call<LPALDELETEBUFFERS>("alDeleteBuffers", kSoundCount, buffers_.data());
            call<LPALCMAKECONTEXTCURRENT>("alcMakeContextCurrent", nullptr);
            call<LPALCDESTROYCONTEXT>("alcDestroyContext", context_);
        }
        if (device_ != nullptr) {
            call<LPALCCLOSEDEVICE>("alcCloseDevice", device_);
        }
    }

    bool works() const { return context_ != nullptr; }

    void play(Sound sound) override {
        call<LPALCDEVICERESUMESOFT>("alcDeviceResumeSOFT", device_);
        call<LPALSOURCEPLAY>("alSourcePlay", sources_.at(static_cast<std::size_t>(sound)));
    }

    void rest() override { call<LPALCDEVICEPAUSESOFT>("alcDevicePauseSOFT", device_); }

private:
    /// Gives null, or does nothing, if there is no such function.
    template <typename Function, typename... Arguments>
    std::invoke_result_t<Function, Arguments...> call(const char* name, Arguments... arguments) {
        const auto function = reinterpret_cast<Function>(library_.resolve(name));
        return function != nullptr ? function(arguments...) : std::invoke_result_t<Function, Arguments...>();
    }

    QLibrary library_;
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
    std::array<ALuint, kSoundCount> buffers_{};
    std::array<ALuint, kSoundCount> sources_{};
};

} // namespace

std::shared_ptr<Speaker> openSpeaker() {
    auto speaker = std::make_shared<OpenAlSpeaker>();
    return speaker->works() ? speaker : nullptr;
}

} // namespace reckoner::ui
