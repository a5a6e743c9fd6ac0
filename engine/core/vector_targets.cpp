#include <hwy/targets.h>

// Highway's run-time dispatch needs only these two functions of libhwy, which spends 3 ms on calibrating a timer
// whenever it is loaded. Other processors link the library.
#if HWY_ARCH_X86_64
namespace hwy {

ChosenTarget& GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

std::int64_t SupportedTargets() {
    const bool avx2 =
        __builtin_cpu_supports("x86-64-v3") && __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    const bool avx3 = avx2 && __builtin_cpu_supports("x86-64-v4");
    const bool avx3Dl = avx3 && __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi") &&
                        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg") &&
                        __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("vaes") &&
                        __builtin_cpu_supports("vpclmulqdq");
    return HWY_SSSE3 | (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0) | (avx3Dl ? HWY_AVX3_DL : 0);
}

} // namespace hwy
#endif
