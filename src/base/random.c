#include "base/random.h"

random_t Random_FromSeed(uint64_t seed) {
    random_t random = { 0 };
    Random_Next(&random);
    random.state += seed;
    Random_Next(&random);
    return random;
}

uint32_t Random_Next(random_t *random) {
    const uint64_t old = random->state;
    random->state = old * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    const uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    const uint32_t rotation = (uint32_t)(old >> 59);
    return mixed >> rotation | mixed << (-rotation & 31);
}

int Random_Int(random_t *random, int low, int high) {
    const uint64_t span = high < low ? 1 : (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(Random_Next(random) * span >> 32));
}

float Random_Fraction(random_t *random) {
    return (float)(Random_Next(random) >> 8) / (float)(1 << 24);
}
