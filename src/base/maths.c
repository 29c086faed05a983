// Each function reduces its argument and sums a short series in double precision, then rounds once.
#include "base/maths.h"

#define HALF_TURN 3.14159265358979323846
#define LOG_TWO 0.69314718055994530942
#define TAN_EIGHTH_PI 0.41421356237309503

// 1/n for the odd n that the arctangent and logarithm series need.
static const double odd_reciprocals[] = { 1.,      1. / 3,  1. / 5,  1. / 7,  1. / 9, 1. / 11,
                                          1. / 13, 1. / 15, 1. / 17, 1. / 19, 1. / 21 };

// The sum of x * factor^k / (2k + 1).
static double OddSeries(double x, double factor) {
    double sum = 0;
    for (size_t i = COUNT_OF(odd_reciprocals); i-- > 0;)
        sum = sum * factor + odd_reciprocals[i];
    return sum * x;
}

// Within -HALF_TURN..HALF_TURN. An angle too large to have a meaningful remainder counts as 0.
static double Reduce(double angle) {
    if (!(fabs(angle) < 1e9))
        return 0;
    return angle - floor(angle / (2 * HALF_TURN) + 0.5) * (2 * HALF_TURN);
}

static double Sine(double angle) {
    static const double ratios[] = { 1. / 210, 1. / 156, 1. / 110, 1. / 72, 1. / 42, 1. / 20, 1. / 6 };
    double x = Reduce(angle);
    if (fabs(x) > HALF_TURN / 2)
        x = (x > 0 ? HALF_TURN : -HALF_TURN) - x;
    double sum = 1;
    for (size_t i = 0; i < COUNT_OF(ratios); i++)
        sum = 1 - x * x * ratios[i] * sum;
    return x * sum;
}

static double Cosine(double angle) {
    return Sine(Reduce(angle) + HALF_TURN / 2);
}

// For a ratio within 0..1.
static double Arctangent(double ratio) {
    if (ratio <= TAN_EIGHTH_PI)
        return OddSeries(ratio, -ratio * ratio);
    const double turned = (ratio - 1) / (ratio + 1);
    return HALF_TURN / 4 + OddSeries(turned, -turned * turned);
}

static double Angle(double y, double x) {
    if ((x == 0 && y == 0) || !isfinite(x) || !isfinite(y))
        return 0;
    double angle = fabs(y) <= fabs(x) ? Arctangent(fabs(y / x)) : HALF_TURN / 2 - Arctangent(fabs(x / y));
    if (x < 0)
        angle = HALF_TURN - angle;
    return y < 0 ? -angle : angle;
}

static double Logarithm(double value) {
    int exponent;
    const double mantissa = frexp(value, &exponent) * 2;
    const double x = (mantissa - 1) / (mantissa + 1);
    return (exponent - 1) * LOG_TWO + 2 * OddSeries(x, x * x);
}

static double Exponential(double value) {
    if (fabs(value) > 200)
        return value > 0 ? HUGE_VAL : 0;
    const double doublings = floor(value / LOG_TWO + 0.5);
    const double rest = value - doublings * LOG_TWO;
    double sum = 1;
    for (int term = 12; term > 0; term--)
        sum = 1 + rest * sum / term;
    return ldexp(sum, (int)doublings);
}

float Math_Sin(float angle) {
    return (float)Sine(angle);
}

float Math_Cos(float angle) {
    return (float)Cosine(angle);
}

float Math_Tan(float angle) {
    const double cosine = Cosine(angle);
    return cosine == 0 ? 0 : (float)(Sine(angle) / cosine);
}

float Math_Asin(float value) {
    return fabsf(value) <= 1 ? (float)Angle(value, sqrt(1 - (double)value * value)) : 0;
}

float Math_Acos(float value) {
    return fabsf(value) <= 1 ? (float)Angle(sqrt(1 - (double)value * value), value) : 0;
}

float Math_Atan2(float y, float x) {
    return (float)Angle(y, x);
}

float Math_Pow(float base, float exponent) {
    if (exponent == 0)
        return 1;
    if (base == 0 || !isfinite(base) || !isfinite(exponent) || (base < 0 && floorf(exponent) != exponent))
        return 0;
    const double magnitude = Exponential(Logarithm(fabsf(base)) * exponent);
    const float bounded = magnitude > 3.4028234e38 ? 3.4028234e38F : (float)magnitude;
    const bool odd = floorf(exponent / 2) != exponent / 2;
    return base < 0 && odd ? -bounded : bounded;
}

float Math_WrapAngle(float angle) {
    return fabsf(angle) <= PI ? angle : (float)Reduce(angle);
}
