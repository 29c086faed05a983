// Sounds and music. No sound file is read, so a sound lasts as long as the script says that it does.
#include "natives/n_native.h"

enum {
    MILLISECOND = SECOND / 1000
};

// The tag says whether argument 1 is `looping`.
static void CreateSound(jassCall_t *call) {
    sound_t *sound = N_NewSound();
    sound->looping = N_Tag(call) && Jass_Boolean(call, 1);
    Jass_ReturnHandle(call, sound->id);
}

static void StartSound(jassCall_t *call) {
    sound_t *sound = N_Sound(call, 0);
    if (!sound)
        return;
    sound->started = true;
    sound->started_at = G_Now();
}

static void StopSound(jassCall_t *call) {
    sound_t *sound = N_Sound(call, 0);
    if (!sound)
        return;
    sound->started = false;
    if (Jass_Boolean(call, 1))
        N_Destroy(sound->id, HANDLE_SOUND);
}

static void SetSoundDuration(jassCall_t *call) {
    sound_t *sound = N_Sound(call, 0);
    if (sound)
        sound->duration = Int_Max(Jass_Integer(call, 1), 0);
}

static bool IsPlaying(const sound_t *sound) {
    return sound->started &&
           (sound->looping || sound->started_at > G_Now() - (gameTime_t)sound->duration * MILLISECOND);
}

GETTER(GetSoundDuration, sound_t, sound, N_Sound, Jass_ReturnInteger, sound->duration)
GETTER(GetSoundIsPlaying, sound_t, sound, N_Sound, Jass_ReturnBoolean, IsPlaying(sound))

static const jassNative_t natives[] = {
    PRESENTATION_VARIANT(CreateSound, "string, boolean, boolean, boolean, integer, integer, string -> sound",
                         CreateSound, true),
    PRESENTATION_VARIANT(CreateSoundFromLabel, "string, boolean, boolean, boolean, integer, integer -> sound",
                         CreateSound, true),
    PRESENTATION_VARIANT(CreateMIDISound, "string, integer, integer -> sound", CreateSound, false),
    PRESENTATION(StartSound, "sound"),
    PRESENTATION(StopSound, "sound, boolean, boolean"),
    PRESENTATION_VARIANT(KillSoundWhenDone, "sound", N_DestroyArgument, HANDLE_SOUND),
    PRESENTATION(SetSoundDuration, "sound, integer"),
    NATIVE(GetSoundDuration, "sound -> integer"),
    NATIVE(GetSoundIsPlaying, "sound -> boolean"),
    CUE(SetSoundParamsFromLabel, "sound, string"),
    CUE(SetSoundChannel, "sound, integer"),
    CUE(SetSoundVolume, "sound, integer"),
    CUE(SetSoundPitch, "sound, real"),
    CUE(SetSoundPosition, "sound, real, real, real"),
    CUE(AttachSoundToUnit, "sound, unit"),
    CUE(NewSoundEnvironment, "string"),
    CUE(VolumeGroupSetVolume, "volumegroup, real"),
    CUE(VolumeGroupReset, ""),
    CUE(SetMapMusic, "string, boolean, integer"),
    CUE(PlayMusic, "string"),
    CUE(StopMusic, "boolean"),
};

const topic_t sound_topic = { natives, COUNT_OF(natives) };
