#pragma once

#include "engines/chess/board/bitboard.h"
#include "engines/chess/board/cpu.h"

#include <immintrin.h>

// Operations on the bitboards of four positions at once, in AVX2.

namespace reckoner::chess::lanes {

using Lanes = Bitboard __attribute__((vector_size(32)));

inline constexpr int kWidth = 4;

RECKONER_MODERN_CPU inline Lanes repeated(Bitboard squares) {
    return Lanes{squares, squares, squares, squares};
}

/// All squares in the lanes that are empty, and none in the others.
RECKONER_MODERN_CPU inline Lanes ifEmpty(Lanes squares) {
    return reinterpret_cast<Lanes>(squares == 0);
}

/// The size of each set, a rank to a byte. Up to 31 of these can be added before sumOfBytes() is needed.
RECKONER_MODERN_CPU inline Lanes rankSizes(Lanes squares) {
    const __m256i bitsInNibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
                                                  0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    constexpr Bitboard kLowNibbles = 0x0F0F0F0F0F0F0F0F;
    const __m256i low = _mm256_shuffle_epi8(bitsInNibble, reinterpret_cast<__m256i>(squares & kLowNibbles));
    const __m256i high = _mm256_shuffle_epi8(bitsInNibble, reinterpret_cast<__m256i>(squares >> 4 & kLowNibbles));
    return reinterpret_cast<Lanes>(low) + reinterpret_cast<Lanes>(high);
}

RECKONER_MODERN_CPU inline Lanes sumOfBytes(Lanes bytes) {
    return reinterpret_cast<Lanes>(_mm256_sad_epu8(reinterpret_cast<__m256i>(bytes), _mm256_setzero_si256()));
}

/// Adds `Step` to every square, letting squares wrap around the sides of the board.
template <int Step>
RECKONER_MODERN_CPU inline Lanes slid(Lanes squares) {
    if constexpr (Step > 0) {
        return squares << Step;
    } else {
        return squares >> -Step;
    }
}

/// The squares that a step of at most two files can land on without having wrapped around.
constexpr Bitboard landings(int step) {
    const int files = ((step + 4) & 7) - 4;
    Bitboard squares = 0;
    for (int file = 0; file < 8; ++file) {
        squares |= isOnBoard(file - files, 0) ? fileMask(file) : 0;
    }
    return squares;
}

template <int Step>
RECKONER_MODERN_CPU inline Lanes stepped(Lanes squares) {
    constexpr Bitboard kLandings = landings(Step);
    return slid<Step>(squares) & kLandings;
}

/// What sliders attack in one direction, by a Kogge-Stone fill: one step, then two more, then four more.
template <int Step>
RECKONER_MODERN_CPU inline Lanes rays(Lanes sliders, Lanes empty) {
    constexpr Bitboard kLandings = landings(Step);
    Lanes open = empty & kLandings;
    sliders |= open & slid<Step>(sliders);
    open &= slid<Step>(open);
    sliders |= open & slid<2 * Step>(sliders);
    open &= slid<2 * Step>(open);
    sliders |= open & slid<4 * Step>(sliders);
    return stepped<Step>(sliders);
}

RECKONER_MODERN_CPU inline Lanes knightSteps(Lanes knights) {
    const Lanes one = stepped<1>(knights) | stepped<-1>(knights);
    const Lanes two = stepped<2>(knights) | stepped<-2>(knights);
    return one << 16 | one >> 16 | two << 8 | two >> 8;
}

RECKONER_MODERN_CPU inline Lanes kingSteps(Lanes king) {
    const Lanes aside = stepped<1>(king) | stepped<-1>(king);
    return aside | (aside | king) << 8 | (aside | king) >> 8;
}

} // namespace reckoner::chess::lanes
