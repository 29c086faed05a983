// Special effects and lightning.
#include "natives/n_presentation.h"

enum {
    ON_WIDGET = 1,  // in a tag: it is attached, not placed
    OF_ABILITY = 2, // an effect type follows argument 0
};

// Where an effect goes is the observer's business, but it must go somewhere.
static void AddEffect(jassCall_t *call) {
    const int place = N_HasTag(call, OF_ABILITY) ? 2 : 1;
    vec2_t point;
    if (N_HasTag(call, ON_WIDGET) ? N_FindWidget(Jass_Handle(call, place)) != NULL : N_Place(call, place, &point))
        Jass_ReturnHandle(call, N_NewEffect()->id);
}

static void AddLightning(jassCall_t *call) {
    lightning_t *bolt = N_NewLightning();
    for (int channel = 0; channel < COLOR_CHANNELS; channel++)
        bolt->color[channel] = 1;
    Jass_ReturnHandle(call, bolt->id);
}

static void DestroyLightning(jassCall_t *call) {
    Jass_ReturnBoolean(call, N_Lightning(call, 0));
    N_Destroy(Jass_Handle(call, 0), HANDLE_LIGHTNING);
}

static void SetLightningColor(jassCall_t *call) {
    lightning_t *bolt = N_Lightning(call, 0);
    for (int channel = 0; bolt && channel < COLOR_CHANNELS; channel++)
        bolt->color[channel] = Math_Clamp(N_Real(call, 1 + channel), 0, 1);
    Jass_ReturnBoolean(call, bolt);
}

GETTER(MoveLightning, lightning_t, bolt, N_Lightning, Jass_ReturnBoolean, true)
GETTER(GetLightningColor, lightning_t, bolt, N_Lightning, Jass_ReturnReal, bolt->color[N_Tag(call)])

#define EFFECT(Name, parameters, tag) PRESENTATION_VARIANT(Name, parameters " -> effect", AddEffect, tag)

static const jassNative_t natives[] = {
    EFFECT(AddSpecialEffect, "string, real, real", 0),
    EFFECT(AddSpecialEffectLoc, "string, location", BY_LOCATION),
    EFFECT(AddSpecialEffectTarget, "string, widget, string", ON_WIDGET),
    EFFECT(AddSpellEffect, "string, effecttype, real, real", OF_ABILITY),
    EFFECT(AddSpellEffectLoc, "string, effecttype, location", OF_ABILITY | BY_LOCATION),
    EFFECT(AddSpellEffectTarget, "string, effecttype, widget, string", OF_ABILITY | ON_WIDGET),
    EFFECT(AddSpellEffectById, "integer, effecttype, real, real", OF_ABILITY),
    EFFECT(AddSpellEffectByIdLoc, "integer, effecttype, location", OF_ABILITY | BY_LOCATION),
    EFFECT(AddSpellEffectTargetById, "integer, effecttype, widget, string", OF_ABILITY | ON_WIDGET),
    PRESENTATION_VARIANT(DestroyEffect, "effect", N_DestroyArgument, HANDLE_EFFECT),

    PRESENTATION(AddLightning, "string, boolean, real, real, real, real -> lightning"),
    PRESENTATION_VARIANT(AddLightningEx, "string, boolean, real, real, real, real, real, real -> lightning",
                         AddLightning, 0),
    PRESENTATION(DestroyLightning, "lightning -> boolean"),
    PRESENTATION(MoveLightning, "lightning, boolean, real, real, real, real -> boolean"),
    PRESENTATION_VARIANT(MoveLightningEx, "lightning, boolean, real, real, real, real, real, real -> boolean",
                         MoveLightning, 0),
    PRESENTATION(SetLightningColor, "lightning, real, real, real, real -> boolean"),
    VARIANT(GetLightningColorR, "lightning -> real", GetLightningColor, 0),
    VARIANT(GetLightningColorG, "lightning -> real", GetLightningColor, 1),
    VARIANT(GetLightningColorB, "lightning -> real", GetLightningColor, 2),
    VARIANT(GetLightningColorA, "lightning -> real", GetLightningColor, 3),
};

const topic_t effect_topic = { natives, COUNT_OF(natives) };
