#pragma once

#include "engines/chess/solver/endings/material.h"

#include <vector>

namespace reckoner::chess::solver {

/// A small number for each square of the black king in each word of a table, kept one bit at a time: a set of squares
/// then costs a few operations, and bits that no number uses cost no memory. 0 stands for "never".
class Levels {
public:
    /// The squares whose number is from 1 to `most`.
    Bitboard upTo(std::size_t word, unsigned most) const {
        Bitboard any = 0;
        Bitboard above = 0;
        for (std::size_t digit = 0; digit < planes_.size(); ++digit) {
            const Bitboard ones = planes_[digit][word];
            any |= ones;
            above = (most >> digit & 1U) != 0 ? above & ones : above | ones;
        }
        return most >= highest_ ? any : any & ~above;
    }

    unsigned at(std::size_t word, Square square) const {
        unsigned level = 0;
        for (std::size_t digit = 0; digit < planes_.size(); ++digit) {
            level |= contains(planes_[digit][word], square) ? 1U << digit : 0;
        }
        return level;
    }

    /// Levels must come in rising order.
    void set(std::size_t word, Bitboard squares, unsigned level, std::size_t words) {
        highest_ = level;
        for (std::size_t digit = 0; level >> digit != 0; ++digit) {
            if (digit == planes_.size()) {
                planes_.emplace_back(words);
            }
            planes_[digit][word] |= (level >> digit & 1U) != 0 ? squares : 0;
        }
    }

    unsigned highest() const { return highest_; }
    std::size_t planes() const { return planes_.size(); }

private:
    std::vector<std::vector<Bitboard>> planes_;
    unsigned highest_ = 0;
};

/// The distance to mate of every position of one ending. Each way to post the other men has a word, whose 64 bits are
/// the squares of the black king. Without pawns, the board is mirrored to bring the white king into a1-d4.
struct EndingTable {
    /// A word, and what the squares of the real board are xored with to get those of its bits.
    struct Place {
        std::size_t word;
        Square mirror;

        /// Takes a word's set to the real board, or back.
        Bitboard turned(Bitboard squares) const {
            if ((mirror & 7) != 0) {
                squares = (squares >> 1U & 0x5555555555555555) | (squares & 0x5555555555555555) << 1U;
                squares = (squares >> 2U & 0x3333333333333333) | (squares & 0x3333333333333333) << 2U;
                squares = (squares >> 4U & 0x0F0F0F0F0F0F0F0F) | (squares & 0x0F0F0F0F0F0F0F0F) << 4U;
            }
            return (mirror & 56) != 0 ? __builtin_bswap64(squares) : squares;
        }
    };

    explicit EndingTable(const Material& men)
        : material(men), isMirrored(!men.men[1].isPawn() && !men.men[2].isPawn()) {
        for (std::size_t man = strides.size(); man-- > 0;) {
            strides[man] = men.men[man].roams() ? words : 0;
            words *= men.men[man].roams() ? (man == 0 && isMirrored ? 16 : 64) : 1;
        }
    }

    Place placeOf(const Posts& posts) const {
        const Square mirror = isMirrored ? ((posts[0] & 4) != 0 ? 7 : 0) | ((posts[0] & 32) != 0 ? 56 : 0) : 0;
        const Square king = posts[0] ^ mirror;
        return {strides[0] * (isMirrored ? 4 * rankOf(king) + fileOf(king) : king) + strides[1] * (posts[1] ^ mirror) +
                    strides[2] * (posts[2] ^ mirror),
                mirror};
    }

    Posts postsOf(std::size_t word) const {
        Posts posts{};
        for (std::size_t man = 0; man < posts.size(); ++man) {
            posts[man] = strides[man] == 0 ? material.men[man].pawnSquare
                                           : static_cast<Square>(word >> std::countr_zero(strides[man]) & 63U);
        }
        posts[0] = isMirrored ? makeSquare(posts[0] % 4, posts[0] / 4) : posts[0];
        return posts;
    }

    std::size_t bytes() const { return (1 + won.planes() + lost.planes()) * words * sizeof(Bitboard); }

    Material material;
    bool isMirrored;
    std::array<std::size_t, kMostEndingMen - 1> strides{};
    std::size_t words = 1;

    /// Where the black king may stand with White to move.
    std::vector<Bitboard> legal;
    /// With White to move, how many moves the mate takes.
    Levels won;
    /// With Black to move, one more than that.
    Levels lost;
};

} // namespace reckoner::chess::solver
