#include "client/land/land.h"

#include "client/land/relief.h"
#include "client/land/scenery.h"
#include "client/land/shaders.h"
#include "client/land/terrain.h"

#define REFRESH_SECONDS 0.2

struct land_s {
    terrain_t terrain;
    fog_t fog;
    scenery_t scenery;
    props_t props;
    light_t light;
    color_t *bare_map; // without the scenery
    GLuint map_texture;
    GLuint ground_program;
    GLuint water_program;
    GLuint prop_program;

    // As of the last refresh.
    double uptime;
    int tick;
    int jumps;
    int viewer;
};

static void PaintMap(const land_t *land, const wgTerrain_t *terrain) {
    const size_t size = (size_t)terrain->width * (size_t)terrain->height * sizeof(color_t);
    color_t *map = memcpy(Client_Alloc(size), land->bare_map, size);
    LIST_EACH (const prop_t, prop, &land->scenery.props)
        if (prop->shape != PROP_STUMP)
            map[Layer_TileAt(terrain, prop->place.x, prop->place.y)] = Facets_Shade(prop->tint, 0.62F);
    glBindTexture(GL_TEXTURE_2D, land->map_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, terrain->width, terrain->height, GL_RGBA, GL_UNSIGNED_BYTE, map);
    free(map);
}

static void Refresh(land_t *land, play_t *play, bool forgets) {
    land->uptime = play->uptime;
    land->tick = play->session.tick;
    land->jumps = play->session.jumps;
    land->viewer = play->session.viewer;
    land->light = Climate_Light(Wg_GetSummary(play->session.world).time_of_day);
    Fog_Refresh(&land->fog, &play->session, forgets);
    if (Scenery_Refresh(&land->scenery, play, &land->fog, forgets))
        PaintMap(land, &play->ground.terrain);
}

static void Fade(land_t *land, float seconds) {
    Layer_Advance(&land->fog.light, seconds);
    Layer_Advance(&land->fog.blight, seconds);
    Layer_Advance(&land->scenery.shade, seconds);
}

static void Update(land_t *land, play_t *play) {
    const session_t *session = &play->session;
    const bool forgets = session->jumps != land->jumps || session->viewer != land->viewer;
    if (forgets || (session->tick != land->tick && play->uptime - land->uptime >= REFRESH_SECONDS))
        Refresh(land, play, forgets);
    Fade(land, forgets ? INFINITY : play->seconds);
}

land_t *Land_Create(play_t *play) {
    const wgTerrain_t *terrain = &play->ground.terrain;
    const int tile_count = terrain->width * terrain->height;
    land_t *land = Client_Alloc(sizeof *land);
    *land = (land_t){ .terrain = Terrain_Create(&play->ground),
                      .fog = Fog_Create(terrain),
                      .scenery = Scenery_Create(terrain),
                      .props = Props_Create(),
                      .bare_map = Client_Alloc((size_t)tile_count * sizeof(color_t)),
                      .map_texture = Layer_CreateTexture(terrain, GL_RGBA),
                      .ground_program = Shaders_Ground(),
                      .water_program = Shaders_Water(),
                      .prop_program = Shaders_Props() };
    for (int i = 0; i < tile_count; i++)
        land->bare_map[i] = Relief_MapColor(&play->ground, i % terrain->width, i / terrain->width);
    Refresh(land, play, true);
    Fade(land, INFINITY);
    return land;
}

void Land_Destroy(land_t *land) {
    Terrain_Free(&land->terrain);
    Fog_Free(&land->fog);
    Scenery_Free(&land->scenery);
    Props_Free(&land->props);
    free(land->bare_map);
    glDeleteTextures(1, &land->map_texture);
    glDeleteProgram(land->ground_program);
    glDeleteProgram(land->water_program);
    glDeleteProgram(land->prop_program);
    free(land);
}

static void BindLayer(GLuint program, const char *name, int unit, const layer_t *layer) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, layer->texture);
    glUniform1i(glGetUniformLocation(program, name), unit);
}

static void UseProgram(const play_t *play, GLuint program) {
    const land_t *land = play->land;
    const wgBox_t *bounds = &play->ground.terrain.bounds;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "transform"), 1, GL_FALSE, play->camera.transform.raw[0]);
    glUniform4f(glGetUniformLocation(program, "map"), bounds->left, bounds->bottom, bounds->right - bounds->left,
                bounds->top - bounds->bottom);
    glUniform3fv(glGetUniformLocation(program, "sun"), 1, land->light.direction.raw);
    glUniform3fv(glGetUniformLocation(program, "direct"), 1, land->light.direct.raw);
    glUniform3fv(glGetUniformLocation(program, "ambient"), 1, land->light.ambient.raw);
    glUniform1f(glGetUniformLocation(program, "time"), (float)play->uptime);
    BindLayer(program, "shade", 2, &land->scenery.shade);
    BindLayer(program, "blight", 1, &land->fog.blight);
    BindLayer(program, "fog", 0, &land->fog.light);
}

void Land_DrawGround(play_t *play) {
    land_t *land = play->land;
    Update(land, play);
    Terrain_Cull(&land->terrain, &play->ground, &play->camera);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    UseProgram(play, land->prop_program);
    Props_Draw(&land->props, &land->scenery.props, &play->camera);
    UseProgram(play, land->ground_program);
    Terrain_DrawLand(&land->terrain);
    glDisable(GL_CULL_FACE);
}

void Land_DrawWater(play_t *play) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    UseProgram(play, play->land->water_program);
    Terrain_DrawWater(&play->land->terrain);
    glDepthMask(GL_TRUE);
}

light_t Land_Light(const play_t *play) {
    return play->land->light;
}

GLuint Land_MapTexture(const play_t *play) {
    return play->land->map_texture;
}

GLuint Land_FogTexture(const play_t *play) {
    return play->land->fog.light.texture;
}
