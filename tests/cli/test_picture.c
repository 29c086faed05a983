// run --picture
#include <stb_image.h>

#include "cli/shell.h"

#define ARENA_SIZE 16384

typedef struct {
    int width;
    int height;
    uint8_t *pixels;
} image_t;

static image_t Draw(const char *script) {
    Shell_Write("scene.j", script);
    assert_int_equal(Shell_Run("run scene.j --seconds 0 --picture scene.png")->status, 0);
    image_t image;
    image.pixels = stbi_load("scene.png", &image.width, &image.height, NULL, 3);
    assert_non_null(image.pixels);
    return image;
}

static const uint8_t *PixelAt(image_t image, int x, int y) {
    const int column = (ARENA_SIZE / 2 + x) * image.width / ARENA_SIZE;
    const int row = (ARENA_SIZE / 2 - y) * image.height / ARENA_SIZE;
    return &image.pixels[(row * image.width + column) * 3];
}

static bool IsRed(const uint8_t *pixel) {
    return pixel[0] > 2 * pixel[1] && pixel[0] > 2 * pixel[2];
}

static bool IsBlue(const uint8_t *pixel) {
    return pixel[2] > 2 * pixel[0] && pixel[2] > 2 * pixel[1];
}

TEST(units_and_blight_are_drawn_where_they_are) {
    const image_t image = Draw("function scenario takes nothing returns nothing\n"
                               "call CreateUnit(Player(0), 'lpik', -4000., 2000., 0.)\n"
                               "call CreateUnit(Player(1), 'lpik', 4000., -2000., 0.)\n"
                               "call ShowUnit(CreateUnit(Player(0), 'lpik', 0., 4000., 0.), false)\n"
                               "call SetBlight(Player(0), 0., -5000., 500., true)\n"
                               "endfunction\n");
    assert_int_equal(image.width, image.height);
    assert_true(IsRed(PixelAt(image, -4000, 2000)));
    assert_true(IsBlue(PixelAt(image, 4000, -2000)));
    assert_false(IsRed(PixelAt(image, 0, 4000)));
    assert_true(PixelAt(image, 0, -5000)[2] > PixelAt(image, 0, -5000)[1]);
    assert_true(PixelAt(image, 0, 0)[2] < PixelAt(image, 0, 0)[1]);
    stbi_image_free(image.pixels);
}

TEST(a_picture_that_cannot_be_written_is_bad_input) {
    Shell_ExpectFailure("run --seconds 0 --picture nowhere/map.png", 2, "nowhere/map.png: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_and_blight_are_drawn_where_they_are),
        cmocka_unit_test(a_picture_that_cannot_be_written_is_bad_input),
    };
    return cmocka_run_group_tests(tests, Shell_Enter, Shell_Leave);
}
