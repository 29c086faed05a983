// Steps, placement and detours against a plain list of bodies.
#include <stdlib.h>

#include "testing.h"

#include "nav/crowd.h"
#include "nav/field.h"

enum {
    MOST_BODIES = 300,
    BORDER = 16,
    SIDE = FIELD_SIDE + 2 * BORDER,
    SETTLED_ONLY = 1 << NAV_SETTLED,
    STANDING = SETTLED_ONLY | 1 << NAV_WAITING,
    EVERYONE = STANDING | 1 << NAV_MOVING,
};

typedef struct {
    field_t *field;
    navCrowd_t *crowd;
    int body_count;
    navBody_t bodies[MOST_BODIES];
    int counts[SIDE][SIDE][NAV_MOVING + 1];
} scene_t;

static void Count(scene_t *scene, navBody_t body, int change) {
    for (int i = 0; i < body.size * body.size; i++)
        scene->counts[BORDER + body.anchor.y + i / body.size][BORDER + body.anchor.x + i % body.size][body.stance] +=
            change;
}

static scene_t *CreateScene(int seed) {
    field_t *field = Field_Create(seed);
    scene_t *scene = ARENA_NEW(field->scratch, scene_t);
    scene->field = field;
    scene->crowd = Nav_CreateCrowd(field->arena, field->width, field->height);
    scene->body_count = Int_Clamp(field->width * field->height / (10 + seed % 4 * 20), 1, MOST_BODIES);
    for (int i = 0; i < scene->body_count; i++) {
        navBody_t *body = &scene->bodies[i];
        *body = (navBody_t){ Field_RandomCell(field, 6), 1 + i % NAV_LARGEST_BODY, (navStance_t)(i % 3) };
        Nav_AddBody(scene->crowd, *body);
        Count(scene, *body, 1);
    }
    return scene;
}

// Whether a body at `anchor` is clear of the given stances, except on the cells of `own`.
static bool IsClear(const scene_t *scene, navCell_t anchor, int size, int stances, navBody_t own) {
    for (int i = 0; i < size * size; i++) {
        const navCell_t cell = { anchor.x + i % size, anchor.y + i / size };
        if ((unsigned)(cell.x - own.anchor.x) < (unsigned)own.size &&
            (unsigned)(cell.y - own.anchor.y) < (unsigned)own.size)
            continue;
        for (int stance = 0; stance <= NAV_MOVING; stance++) {
            if ((stances >> stance & 1) && scene->counts[BORDER + cell.y][BORDER + cell.x][stance])
                return false;
        }
    }
    return true;
}

static bool CanEnter(const scene_t *scene, navBody_t body, navCell_t to, int stances) {
    return Field_Fits(scene->field, NAV_GROUND, body.size, to) && IsClear(scene, to, body.size, stances, body);
}

static bool CanStep(const scene_t *scene, navBody_t body, navCell_t to, int stances) {
    return CanEnter(scene, body, to, stances) && (CanEnter(scene, body, (navCell_t){ to.x, body.anchor.y }, stances) ||
                                                  CanEnter(scene, body, (navCell_t){ body.anchor.x, to.y }, stances));
}

static navStep_t ExpectedStep(const scene_t *scene, navBody_t body, navCell_t to) {
    if (CanStep(scene, body, to, EVERYONE))
        return NAV_STEP_TAKEN;
    if (CanStep(scene, body, to, STANDING))
        return NAV_STEP_TRAFFIC;
    return CanStep(scene, body, to, 0) ? NAV_STEP_BODY : NAV_STEP_TERRAIN;
}

static navStep_t CheckStep(scene_t *scene) {
    random_t *random = &scene->field->random;
    navBody_t *body = &scene->bodies[Random_Int(random, 0, scene->body_count - 1)];
    const int way = Random_Int(random, 0, 8);
    const navCell_t to = { body->anchor.x + way % 3 - 1, body->anchor.y + way / 3 - 1 };
    Count(scene, *body, -1);
    Nav_SetStance(scene->crowd, body, NAV_MOVING);
    const navStep_t expected = ExpectedStep(scene, *body, to);
    const navCell_t end = expected == NAV_STEP_TAKEN ? to : body->anchor;
    const navLayer_t *layer = Nav_Layer(scene->field->map, NAV_GROUND, body->size);
    assert_int_equal(Nav_StepBody(scene->crowd, layer, body, to), expected);
    assert_memory_equal(&body->anchor, &end, sizeof end);
    Nav_SetStance(scene->crowd, body, (navStance_t)Random_Int(random, NAV_SETTLED, NAV_MOVING));
    Count(scene, *body, 1);
    return expected;
}

TEST(StepsFollowTheRules) {
    int outcomes[NAV_STEP_BODY + 1] = { 0 };
    for (int seed = 0; seed < 35; seed++) {
        scene_t *scene = CreateScene(seed);
        for (int i = 0; i < 5000; i++)
            outcomes[CheckStep(scene)]++;
        Field_Destroy(scene->field);
    }
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        assert_true(outcomes[i] > 1000);
}

static void CheckPlacement(scene_t *scene, int size, int reach, bool with_crowd) {
    const navCell_t middle = Field_RandomCell(scene->field, 10);
    const vec2_t near = { (float)middle.x + (float)(reach % 4) / 4, (float)middle.y + (float)(reach % 3) / 4 };
    navCell_t expected = { -1, -1 };
    double best = INFINITY;
    for (int i = 0; i < (2 * reach + 1) * (2 * reach + 1); i++) {
        const navCell_t cell = { middle.x - reach + i % (2 * reach + 1), middle.y - reach + i / (2 * reach + 1) };
        if (Field_DistanceSquared(cell, near) <= best &&
            CanEnter(scene, (navBody_t){ { -99, -99 }, size, NAV_MOVING }, cell, with_crowd ? EVERYONE : 0)) {
            best = Field_DistanceSquared(cell, near);
            expected = cell;
        }
    }
    const navLayer_t *layer = Nav_Layer(scene->field->map, NAV_GROUND, size);
    navCell_t found = { -1, -1 };
    assert_int_equal(Nav_FindFreeAnchor(with_crowd ? scene->crowd : NULL, layer, near, reach, &found), expected.x >= 0);
    assert_memory_equal(&found, &expected, sizeof found);
}

TEST(PlacementFindsTheNearestFreeAnchor) {
    for (int seed = 0; seed < 35; seed++) {
        scene_t *scene = CreateScene(seed);
        for (int reach = 0; reach < 70; reach++)
            CheckPlacement(scene, 1 + (seed + reach) % NAV_LARGEST_BODY, reach, reach % 5);
        Field_Destroy(scene->field);
    }
}

typedef struct {
    const scene_t *scene;
    navBody_t body;
    navDetourRequest_t request;
} asker_t;

static bool IsFreeInWindow(const void *context, navCell_t cell) {
    const asker_t *asker = context;
    const navCell_t offset = { cell.x - asker->body.anchor.x, cell.y - asker->body.anchor.y };
    if (offset.x == 0 && offset.y == 0)
        return true;
    return offset.x >= -32 && offset.x < 32 && offset.y >= -32 && offset.y < 32 &&
           CanEnter(asker->scene, asker->body, cell, asker->request.ignore_waiting ? SETTLED_ONLY : STANDING);
}

static double NearestApproach(const asker_t *asker) {
    const field_t *field = asker->scene->field;
    double lengths[FIELD_CELLS];
    Field_Measure(field, IsFreeInWindow, asker, asker->request.start, lengths);
    double best = INFINITY;
    for (int i = 0; i < field->width * field->height; i++) {
        const navCell_t cell = { i % field->width, i / field->width };
        if (isfinite(lengths[i]))
            best = fmin(best, Field_DistanceSquared(cell, asker->request.goal));
    }
    return sqrt(best);
}

static navDetourResult_t CheckDetour(const asker_t *asker) {
    const navDetourRequest_t *request = &asker->request;
    const navLayer_t *layer = Nav_Layer(asker->scene->field->map, NAV_GROUND, asker->body.size);
    const navDetour_t detour = Nav_FindDetour(asker->scene->crowd, layer, request);
    const double best = NearestApproach(asker);
    const double first = sqrt(Field_DistanceSquared(request->start, request->goal));
    const navDetourResult_t fallback = best <= first - 0.5 ? NAV_DETOUR_NEARER : NAV_DETOUR_NONE;
    assert_int_equal(detour.result, best <= request->radius ? NAV_DETOUR_FOUND : fallback);
    assert_int_equal(detour.count == 0, first <= request->radius || detour.result == NAV_DETOUR_NONE);
    navCell_t at = request->start;
    for (int i = 0; i < detour.count; i++) {
        assert_true(Field_LineIsPassable(IsFreeInWindow, asker, Field_Center(at), Field_Center(detour.turns[i])));
        at = detour.turns[i];
    }
    if (detour.result != NAV_DETOUR_NONE && detour.count < NAV_DETOUR_TURNS)
        assert_true(sqrt(Field_DistanceSquared(at, request->goal)) <= fmax(best, request->radius));
    return detour.result;
}

TEST(DetoursAreWalkableAndGetAsNearAsPossible) {
    int outcomes[NAV_DETOUR_NONE + 1] = { 0 };
    for (int seed = 0; seed < 70; seed++) {
        scene_t *scene = CreateScene(seed);
        for (int i = 0; i < 24; i++) {
            const navCell_t start = Field_RandomCell(scene->field, 0);
            const vec2_t goal = Field_Center(Field_RandomCell(scene->field, i % 3 * 20));
            const float radius = i % 2 ? Vec2_Distance(Field_Center(start), goal) - 8.01F : (float)i / 2;
            const asker_t asker = { scene, { start, 1 + i / 6, NAV_MOVING }, { start, goal, radius, i % 5 == 0, 0 } };
            outcomes[CheckDetour(&asker)]++;
        }
        Field_Destroy(scene->field);
    }
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        assert_true(outcomes[i] > 100);
}

TEST(AGlanceStaysWithinItsSteps) {
    int ways_found = 0;
    for (int seed = 0; seed < 70; seed++) {
        scene_t *scene = CreateScene(seed);
        const navLayer_t *layer = Nav_Layer(scene->field->map, NAV_GROUND, 1);
        const navCell_t start = Field_RandomCell(scene->field, 0);
        const vec2_t goal = Field_Center(Field_RandomCell(scene->field, 0));
        const asker_t asker = { scene, { start, 1, NAV_MOVING }, { start, goal, 1, .most_steps = 3 } };
        const navDetour_t detour = Nav_FindDetour(scene->crowd, layer, &asker.request);
        navCell_t at = start;
        for (int i = 0; i < detour.count; i++) {
            assert_true(Field_LineIsPassable(IsFreeInWindow, &asker, Field_Center(at), Field_Center(detour.turns[i])));
            at = detour.turns[i];
        }
        assert_true(abs(at.x - start.x) <= 3 && abs(at.y - start.y) <= 3);
        assert_true(!detour.count || Field_DistanceSquared(at, goal) < Field_DistanceSquared(start, goal));
        ways_found += detour.count > 0;
        Field_Destroy(scene->field);
    }
    assert_true(ways_found > 20);
}

TEST(AnyNumberOfBodiesMayStack) {
    static const uint8_t terrain[4] = { 0 };
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    const navLayer_t *layer = Nav_Layer(Nav_CreateMap(arena, arena, 2, 2, terrain), NAV_GROUND, 1);
    navCrowd_t *crowd = Nav_CreateCrowd(arena, 2, 2);
    const navBody_t body = { { 0, 0 }, 2, NAV_SETTLED };
    navCell_t found;
    for (int i = 0; i < 70000; i++)
        Nav_AddBody(crowd, body);
    for (int i = 0; i < 70000; i++) {
        assert_false(Nav_FindFreeAnchor(crowd, layer, (vec2_t){ 1, 1 }, 2, &found));
        Nav_RemoveBody(crowd, body);
    }
    Nav_AddBody(crowd, (navBody_t){ { INT32_MAX, INT32_MIN }, 4, NAV_WAITING });
    assert_true(Nav_FindFreeAnchor(crowd, layer, (vec2_t){ 1, 1 }, 0, &found));
    Arena_Destroy(arena);
}

TEST(SearchesAcceptAnyNumbers) {
    static const uint8_t terrain[9] = { 0 };
    static const float wild[] = { NAN, INFINITY, -INFINITY, 3e38F, -3e38F, -1, 0, 1e9F };
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    const navLayer_t *layer = Nav_Layer(Nav_CreateMap(arena, arena, 3, 3, terrain), NAV_GROUND, 1);
    const navCrowd_t *crowd = Nav_CreateCrowd(arena, 3, 3);
    for (int i = 0; i < 8 * 8 * 8; i++) {
        const navDetourRequest_t request = { { 1, 1 }, { wild[i % 8], wild[i / 8 % 8] }, wild[i / 64], false, i % 3 };
        const navDetour_t detour = Nav_FindDetour(crowd, layer, &request);
        assert_true(detour.count == 0 || Nav_IsOpen(layer, detour.turns[0]));
        navCell_t found;
        assert_true(Nav_FindFreeAnchor(crowd, layer, request.goal, INT32_MAX, &found));
        assert_true(Nav_IsOpen(layer, found));
    }
    Arena_Destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(StepsFollowTheRules),
        cmocka_unit_test(PlacementFindsTheNearestFreeAnchor),
        cmocka_unit_test(DetoursAreWalkableAndGetAsNearAsPossible),
        cmocka_unit_test(AGlanceStaysWithinItsSteps),
        cmocka_unit_test(AnyNumberOfBodiesMayStack),
        cmocka_unit_test(SearchesAcceptAnyNumbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
