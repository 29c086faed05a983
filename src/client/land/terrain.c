#include "client/land/terrain.h"

#include "client/land/relief.h"

enum {
    CHUNK_TILES = 8 // along a side
};

terrain_t Terrain_Create(const ground_t *ground) {
    const int columns = (ground->terrain.width + CHUNK_TILES - 1) / CHUNK_TILES;
    const int rows = (ground->terrain.height + CHUNK_TILES - 1) / CHUNK_TILES;
    return (terrain_t){ .columns = columns,
                        .rows = rows,
                        .chunks = Client_Alloc((size_t)(columns * rows) * sizeof(chunk_t)) };
}

void Terrain_Free(terrain_t *terrain) {
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        Mesh_Free(&terrain->chunks[i].mesh);
    free(terrain->chunks);
    LIST_FREE(&terrain->in_view);
}

static chunk_t BuildChunk(const ground_t *ground, int first_column, int first_row) {
    facets_t facets = { 0 };
    facets_t water = { 0 };
    for (int row = first_row; row < SDL_min(first_row + CHUNK_TILES, ground->terrain.height); row++)
        for (int column = first_column; column < SDL_min(first_column + CHUNK_TILES, ground->terrain.width); column++)
            Relief_AddTile(ground, column, row, &facets, &water);

    chunk_t chunk = { .land_count = facets.count, .water_count = water.count };
    LIST_EACH (const facetVertex_t, vertex, &water)
        LIST_PUSH(&facets, *vertex);
    glms_aabb_invalidate(chunk.box);
    LIST_EACH (const facetVertex_t, vertex, &facets) {
        chunk.box[0] = glms_vec3_minv(chunk.box[0], vertex->place);
        chunk.box[1] = glms_vec3_maxv(chunk.box[1], vertex->place);
    }
    chunk.mesh = Mesh_Create(&facets);
    LIST_FREE(&facets);
    LIST_FREE(&water);
    return chunk;
}

static int ChunkAlong(float distance, int count) {
    return (int)glm_clamp(distance / (CHUNK_TILES * WG_TILE_SIZE), 0, (float)(count - 1));
}

void Terrain_Cull(terrain_t *terrain, const ground_t *ground, const camera_t *camera) {
    const wgBox_t *bounds = &ground->terrain.bounds;
    const int west = ChunkAlong(camera->visible.left - bounds->left, terrain->columns);
    const int east = ChunkAlong(camera->visible.right - bounds->left, terrain->columns);
    const int south = ChunkAlong(camera->visible.bottom - bounds->bottom, terrain->rows);
    const int north = ChunkAlong(camera->visible.top - bounds->bottom, terrain->rows);
    vec4s planes[6];
    glms_frustum_planes(camera->transform, planes);
    terrain->in_view.count = 0;
    for (int row = south; row <= north; row++)
        for (int column = west; column <= east; column++) {
            chunk_t *chunk = &terrain->chunks[row * terrain->columns + column];
            if (!chunk->land_count)
                *chunk = BuildChunk(ground, column * CHUNK_TILES, row * CHUNK_TILES);
            if (glms_aabb_frustum(chunk->box, planes))
                LIST_PUSH(&terrain->in_view, chunk);
        }
}

void Terrain_DrawLand(const terrain_t *terrain) {
    for (int i = 0; i < terrain->in_view.count; i++) {
        const chunk_t *chunk = terrain->in_view.items[i];
        glBindVertexArray(chunk->mesh.vertex_array);
        Gl_DrawTriangles(0, chunk->land_count, 1);
    }
}

void Terrain_DrawWater(const terrain_t *terrain) {
    for (int i = 0; i < terrain->in_view.count; i++) {
        const chunk_t *chunk = terrain->in_view.items[i];
        glBindVertexArray(chunk->mesh.vertex_array);
        Gl_DrawTriangles(chunk->land_count, chunk->water_count, 1);
    }
}
