# Header only: the C version of vectors.py, which is not compiled.
from libc.stdint cimport int16_t, int64_t, uint16_t

from hanpan.engine.buffers cimport address_of
from hanpan.engine.evaluation.accumulator cimport WIDTH, Accumulator

cdef enum:
    CLIP = 256

cdef extern from * nogil:
    """
    #include <stdint.h>

    /* Each instruction set defines a vector of 16-bit lanes, and one of 32-bit sums. */
    #if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
    #include <immintrin.h>
    #if defined(__GNUC__)
    #include <cpuid.h>
    #define HP_TARGET __attribute__((target("avx2,xsave")))
    #define hp_cpuid(leaf, r) __cpuid_count(leaf, 0, r[0], r[1], r[2], r[3])
    #else
    #include <intrin.h>
    #define HP_TARGET
    #define hp_cpuid(leaf, r) __cpuidex(r, leaf, 0)
    #endif
    #define HP_LANES 16
    typedef __m256i hp_lanes;
    typedef __m256i hp_sums;
    #define hp_load(from) _mm256_loadu_si256((const __m256i *)(from))
    #define hp_store(to, x) _mm256_storeu_si256((__m256i *)(to), x)
    #define hp_add _mm256_add_epi16
    #define hp_subtract _mm256_sub_epi16
    #define hp_multiply _mm256_mullo_epi16
    #define hp_clip(x, most) \\
        _mm256_min_epi16(_mm256_max_epi16(x, _mm256_setzero_si256()), _mm256_set1_epi16(most))
    #define hp_no_sums _mm256_setzero_si256
    #define hp_add_products(sums, x, y) _mm256_add_epi32(sums, _mm256_madd_epi16(x, y))
    #define hp_store_sums hp_store

    HP_TARGET static inline int hp_system_saves_avx(void) { return (_xgetbv(0) & 6) == 6; }

    static inline const char *hp_instruction_set(void) {
        int leaves[4], basic[4], extended[4];
        hp_cpuid(0, leaves);
        hp_cpuid(1, basic);
        hp_cpuid(7, extended);
        int has_avx2 = leaves[0] >= 7 && extended[1] >> 5 & 1, has_xgetbv = basic[2] >> 27 & 1;
        return has_avx2 && has_xgetbv && hp_system_saves_avx() ? "AVX2" : "";
    }

    #elif defined(__aarch64__) || defined(_M_ARM64)
    #include <arm_neon.h>
    #define HP_TARGET
    #define HP_LANES 8
    typedef int16x8_t hp_lanes;
    typedef int32x4_t hp_sums;
    #define hp_load vld1q_s16
    #define hp_store vst1q_s16
    #define hp_add vaddq_s16
    #define hp_subtract vsubq_s16
    #define hp_multiply vmulq_s16
    #define hp_clip(x, most) vminq_s16(vmaxq_s16(x, vdupq_n_s16(0)), vdupq_n_s16(most))
    #define hp_no_sums() vdupq_n_s32(0)
    #define hp_add_products(sums, x, y) \\
        vmlal_high_s16(vmlal_s16(sums, vget_low_s16(x), vget_low_s16(y)), x, y)
    #define hp_store_sums vst1q_s32
    #define hp_instruction_set() "NEON" /* every 64-bit Arm processor has it */

    #else
    #define hp_instruction_set() ""
    #define hp_add_rows(...) ((void)0)
    #define hp_weighted_sum(...) 0
    #endif

    #ifdef HP_LANES
    #define HP_TILE 8 /* vectors that stay in registers while every row is added */

    HP_TARGET static inline void hp_add_rows(
        int16_t *sum, const int16_t *start, const int16_t *rows, int width,
        const uint16_t *features, int added, int count
    ) {
        for (int at = 0; at < width; at += HP_TILE * HP_LANES) {
            hp_lanes tile[HP_TILE];
            for (int i = 0; i < HP_TILE; i++) tile[i] = hp_load(start + at + i * HP_LANES);
            for (int index = 0; index < added; index++) {
                const int16_t *row = rows + features[index] * width + at;
                for (int i = 0; i < HP_TILE; i++)
                    tile[i] = hp_add(tile[i], hp_load(row + i * HP_LANES));
            }
            for (int index = added; index < count; index++) {
                const int16_t *row = rows + features[index] * width + at;
                for (int i = 0; i < HP_TILE; i++)
                    tile[i] = hp_subtract(tile[i], hp_load(row + i * HP_LANES));
            }
            for (int i = 0; i < HP_TILE; i++) hp_store(sum + at + i * HP_LANES, tile[i]);
        }
    }

    /* A weight is at most 127, so its product with one activation still fits in 16 bits. */
    HP_TARGET static inline int64_t hp_weighted_sum(
        const int16_t *sum, const int16_t *weights, int width, int16_t clip
    ) {
        hp_sums sums = hp_no_sums();
        for (int at = 0; at < width; at += HP_LANES) {
            hp_lanes active = hp_clip(hp_load(sum + at), clip);
            hp_lanes weighted = hp_multiply(active, hp_load(weights + at));
            sums = hp_add_products(sums, weighted, active);
        }
        int32_t parts[HP_LANES / 2];
        int64_t total = 0;
        hp_store_sums(parts, sums);
        for (int i = 0; i < HP_LANES / 2; i++) total += parts[i];
        return total;
    }
    #endif
    """
    const char* _instruction_set "hp_instruction_set" () noexcept
    void _add_rows "hp_add_rows" (int16_t*, int16_t*, int16_t*, int, uint16_t*, int, int) noexcept
    int64_t _weighted_sum "hp_weighted_sum" (int16_t*, int16_t*, int, int16_t) noexcept

cdef inline str instruction_set():
    return _instruction_set().decode("ascii")

cdef inline Accumulator* rows_of(object memory) except NULL:
    return <Accumulator*>address_of(memory)

cdef inline void add_rows(
    Accumulator* sums, int side, Accumulator* starts, int start,
    Accumulator* rows, uint16_t* features, int added, int count, bint vectors,
) noexcept nogil:
    if vectors:
        _add_rows(sums[side].at, starts[start].at, rows.at, WIDTH, features, added, count)
    else:
        sums[side] = _scalar_add_rows(starts[start], rows, features, added, count)

cdef inline int64_t weighted_sum(
    Accumulator* sums, int side, Accumulator* rows, int row, bint vectors
) noexcept nogil:
    if vectors:
        return _weighted_sum(sums[side].at, rows[row].at, WIDTH, CLIP)
    return _scalar_weighted_sum(sums[side].at, rows[row].at)

# The scalar loops keep to narrow types, so that a compiler can vectorise them for SSE2.
cdef inline Accumulator _scalar_add_rows(
    Accumulator total, Accumulator* rows, uint16_t* features, int added, int count
) noexcept nogil:
    cdef int index, unit
    cdef int16_t sign
    for index in range(count):
        sign = 1 if index < added else -1
        for unit in range(WIDTH):
            total.at[unit] += sign * rows[features[index]].at[unit]
    return total

cdef inline int64_t _scalar_weighted_sum(int16_t* sums, int16_t* weights) noexcept nogil:
    cdef int64_t total = 0
    cdef int _block, unit, part
    cdef int16_t active, weighted
    for _block in range(WIDTH // 256):  # 256 products fit in 32 bits
        part = 0
        for unit in range(256):
            active = sums[unit] if sums[unit] > 0 else 0
            active = active if active < CLIP else CLIP
            weighted = active * weights[unit]
            part += weighted * active
        total += part
        sums += 256
        weights += 256
    return total
