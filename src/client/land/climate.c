#include "client/land/climate.h"

#include <string.h>

static const climate_t climates[] = {
    { "", 0x948C80, 0x2A7040, 0x62A644, 0x5CC8C8, 0x1F62A8, 0.7F },    // summer, and any that is not listed
    { "FQ", 0x988870, 0xB8502A, 0xE0AE38, 0x62BCB4, 0x245C94, 0.25F }, // autumn
    { "WNI", 0x7E8C9C, 0x2F6860, 0xB4D6D2, 0x7CC4DC, 0x1E4C84, 1 },    // snow
    { "A", 0x7C8884, 0x1F6E58, 0x4CA474, 0x52BCBC, 0x1C5490, 0.2F },   // old forest
    { "C", 0x6C706C, 0x3C5C4C, 0x7C8C44, 0x5CB088, 0x1C5450, 0.4F },   // tainted forest
    { "B", 0xB4845C, 0x5C7C30, 0xA0AC48, 0x60C4B8, 0x226C9C, 0 },      // savannah
    { "Z", 0x9C9C80, 0x23843C, 0x74BC40, 0x54D8CC, 0x1A74B4, 0 },      // jungle
    { "DG", 0x6C646C, 0x5C4C90, 0x4C9CA4, 0x4C9C9C, 0x183C5C, 0 },     // caves
    { "OK", 0x9C5C44, 0x8C4468, 0xD08450, 0x6CA088, 0x2C3C54, 0 },     // red waste
};

const climate_t *Climate_Find(char tileset) {
    for (int i = 0; i < COUNT_OF(climates); i++)
        if (strchr(climates[i].tilesets, tileset))
            return &climates[i];
    return &climates[0];
}

static light_t MixLights(const light_t *from, const light_t *to, float share) {
    return (light_t){ glms_vec3_normalize(glms_vec3_lerpc(from->direction, to->direction, share)),
                      glms_vec3_lerpc(from->direct, to->direct, share),
                      glms_vec3_lerpc(from->ambient, to->ambient, share) };
}

// It always comes from the south-west, so that it falls on what faces the camera.
light_t Climate_Light(float hour) {
    static const light_t day = { { { -0.52F, -0.36F, 0.77F } },
                                 { { 0.68F, 0.64F, 0.54F } },
                                 { { 0.56F, 0.59F, 0.65F } } };
    static const light_t twilight = { { { -0.66F, -0.36F, 0.66F } },
                                      { { 0.80F, 0.60F, 0.40F } },
                                      { { 0.54F, 0.53F, 0.63F } } };
    static const light_t night = { { { -0.45F, -0.40F, 0.80F } },
                                   { { 0.34F, 0.41F, 0.56F } },
                                   { { 0.32F, 0.39F, 0.66F } } };
    const float hours_into_day = 6 - fabsf(hour - 12);
    return hours_into_day >= 0 ? MixLights(&twilight, &day, hours_into_day)
                               : MixLights(&twilight, &night, -2 * hours_into_day);
}
