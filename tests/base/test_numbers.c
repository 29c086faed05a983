#include "testing.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"

static void ExpectNear(double actual, double expected) {
    if (!(fabs(actual - expected) <= 2e-7 * fmax(1, fabs(expected))))
        fail_msg("%.9g is not %.9g", actual, expected);
}

TEST(NumbersAreReadFromTheFront) {
    static const struct {
        const char *text;
        size_t taken;
        double value;
    } cases[] = { { "12,3", 2, 12 },   { "-.5", 3, -0.5 }, { "+7.", 3, 7 }, { "2.5E2x", 5, 250 }, { "3e", 1, 3 },
                  { "1e-2", 4, 0.01 }, { "-", 0, 0 },      { ".", 0, 0 },   { "", 0, 0 } };
    double value;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(Text_ReadNumber(Text_FromString(cases[i].text), &value), cases[i].taken);
        assert_true(value == cases[i].value);
    }
    Text_ReadNumber(Text_FromString("99999999999999999999999e99999999999"), &value);
    assert_true(isfinite(value) && value > 1e100);
}

TEST(MathsAgreesWithTheCLibrary) {
    random_t random = Random_FromSeed(1);
    for (int i = 0; i < 20000; i++) {
        const float x = Random_Fraction(&random) * 2 - 1;
        const float y = Random_Fraction(&random) * 200 - 100;
        ExpectNear(Math_Sin(y), sin((double)y));
        ExpectNear(Math_Cos(y), cos((double)y));
        ExpectNear(Math_Tan(x), tan((double)x));
        ExpectNear(Math_Asin(x), asin((double)x));
        ExpectNear(Math_Acos(x), acos((double)x));
        ExpectNear(Math_Atan2(x * 64, y), atan2((double)x * 64, (double)y));
        ExpectNear(Math_Pow(fabsf(y), x * 4), pow(fabs((double)y), (double)x * 4));
    }
}

TEST(ExactCasesAreExact) {
    assert_true(Math_Pow(2, 10) == 1024 && Math_Pow(-3, 3) == -27 && Math_Pow(0, 0) == 1);
    assert_true(Math_Sin(0) == 0 && Math_Cos(0) == 1 && Math_Atan2(0, -1) == PI);
    assert_true(Math_Pow(-1, 0.5F) == 0 && Math_Asin(2) == 0 && Math_Sqrt(-1) == 0);
    assert_true(Math_ToInt(NAN) == 0 && Math_ToInt(1e30F) == INT32_MAX && Math_ToInt(-1.9F) == -1);
}

TEST(OddArgumentsGiveFiniteResults) {
    const float odd[] = { NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e-45F, 0, 1 };
    for (size_t i = 0; i < COUNT_OF(odd); i++) {
        assert_true(isfinite(Math_Tan(odd[i]) + Math_Acos(odd[i]) + Math_WrapAngle(odd[i])));
        for (size_t j = 0; j < COUNT_OF(odd); j++)
            assert_true(isfinite(Math_Pow(odd[i], odd[j]) + Math_Atan2(odd[i], odd[j])));
    }
}

TEST(RandomNumbersArePinnedAndInRange) {
    random_t random = Random_FromSeed(42);
    assert_int_equal(Random_Next(&random), 0xC2F57BD6);
    assert_int_equal(Random_Next(&random), 0x6B07C4A9);
    uint32_t seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << (Random_Int(&random, -2, 2) + 3);
    assert_int_equal(seen, 0x3E);
    assert_int_equal(Random_Int(&random, 5, 1), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(NumbersAreReadFromTheFront),
        cmocka_unit_test(MathsAgreesWithTheCLibrary),
        cmocka_unit_test(ExactCasesAreExact),
        cmocka_unit_test(OddArgumentsGiveFiniteResults),
        cmocka_unit_test(RandomNumbersArePinnedAndInRange),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
