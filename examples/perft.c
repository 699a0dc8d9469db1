/* Count the ways in which a game of chess can go on for a few moves.
 *
 *     whip run examples/perft.c [DEPTH [FEN]]
 *
 * The board has 16 columns, of which 8 are real, so a step off it sets a bit of 0x88.
 * Square 0 is a8. White's pieces are capital letters.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NORTH = -16, SOUTH = 16, EAST = 1, WEST = -1, NOWHERE = -1 };

struct position {
    char board[128];
    bool may_castle[128]; /* by the rook's square */
    bool white_to_move;
    int en_passant;
    int king[2]; /* black's, then white's */
};

/* Each list of steps ends in 0. */
static const int straight[] = {NORTH, SOUTH, EAST, WEST, 0};
static const int diagonal[] = {-17, -15, 15, 17, 0};
static const int around[] = {NORTH, SOUTH, EAST, WEST, -17, -15, 15, 17, 0};
static const int leaps[] = {-33, -31, -18, -14, 14, 18, 31, 33, 0};

static long perft(const struct position *position, int depth);

static bool on_board(int square) { return !(square & 0x88); }
static bool is_white(char piece) { return piece < 'a'; }
static char kind(char piece) { return piece | 0x20; }
static char coloured(char piece, bool white) { return white ? piece & ~0x20 : piece; }

/* Whether the first piece in any of these directions is `piece`. */
static bool sees(const struct position *p, int from, const int *steps, bool slides, char piece)
{
    for (; *steps; steps++) {
        int square = from + *steps;
        while (slides && on_board(square) && !p->board[square])
            square += *steps;
        if (on_board(square) && p->board[square] == piece)
            return true;
    }
    return false;
}

static bool attacked(const struct position *p, int square, bool by_white)
{
    int back = by_white ? SOUTH : NORTH;
    int pawn_steps[] = {back + EAST, back + WEST, 0};
    return sees(p, square, pawn_steps, false, coloured('p', by_white))
        || sees(p, square, leaps, false, coloured('n', by_white))
        || sees(p, square, diagonal, true, coloured('b', by_white))
        || sees(p, square, straight, true, coloured('r', by_white))
        || sees(p, square, around, true, coloured('q', by_white))
        || sees(p, square, around, false, coloured('k', by_white));
}

/* Make a move that leaves `piece` on `to`, and count the games that follow. */
static long play(struct position p, int from, int to, char piece, int depth)
{
    bool white = p.white_to_move, pawn = kind(p.board[from]) == 'p';
    if (pawn && to == p.en_passant)
        p.board[to + (white ? SOUTH : NORTH)] = 0;
    p.en_passant = pawn && abs(to - from) == 2 * SOUTH ? (from + to) / 2 : NOWHERE;
    p.board[from] = 0;
    p.board[to] = piece;
    p.may_castle[from] = p.may_castle[to] = false;
    if (kind(piece) == 'k') {
        p.king[white] = to;
        p.may_castle[white ? 0x70 : 0x00] = p.may_castle[white ? 0x77 : 0x07] = false;
    }
    p.white_to_move = !white;
    return attacked(&p, p.king[white], !white) ? 0 : perft(&p, depth - 1);
}

static long pawn_arrives(const struct position *p, int from, int to, int depth)
{
    long games = 0;
    for (const char *piece = to >> 4 == 0 || to >> 4 == 7 ? "qrbn" : "p"; *piece; piece++)
        games += play(*p, from, to, coloured(*piece, p->white_to_move), depth);
    return games;
}

static long pawn_moves(const struct position *p, int from, int depth)
{
    bool white = p->white_to_move;
    int forward = white ? NORTH : SOUTH, ahead = from + forward;
    long games = 0;
    if (on_board(ahead) && !p->board[ahead]) {
        games += pawn_arrives(p, from, ahead, depth);
        if (from >> 4 == (white ? 6 : 1) && !p->board[ahead + forward])
            games += pawn_arrives(p, from, ahead + forward, depth);
    }
    for (int to = ahead + WEST; to <= ahead + EAST; to += 2)
        if (on_board(to) && (p->board[to] ? is_white(p->board[to]) != white : to == p->en_passant))
            games += pawn_arrives(p, from, to, depth);
    return games;
}

static long piece_moves(const struct position *p, int from, const int *steps, bool slides, int depth)
{
    long games = 0;
    for (; *steps; steps++)
        for (int to = from + *steps; on_board(to); to += *steps) {
            if (!p->board[to] || is_white(p->board[to]) != p->white_to_move)
                games += play(*p, from, to, p->board[from], depth);
            if (p->board[to] || !slides)
                break;
        }
    return games;
}

static long castle(const struct position *p, int king, int step, int depth)
{
    int rook = (king & 0x70) + (step == EAST ? 7 : 0);
    if (!p->may_castle[rook] || king != (p->white_to_move ? 0x74 : 0x04))
        return 0;
    for (int square = king + step; square != rook; square += step)
        if (p->board[square])
            return 0;
    if (attacked(p, king, !p->white_to_move) || attacked(p, king + step, !p->white_to_move))
        return 0;
    struct position after = *p;
    after.board[king + step] = after.board[rook];
    after.board[rook] = 0;
    return play(after, king, king + 2 * step, p->board[king], depth);
}

static long moves_from(const struct position *p, int from, int depth)
{
    switch (kind(p->board[from])) {
    case 'p': return pawn_moves(p, from, depth);
    case 'n': return piece_moves(p, from, leaps, false, depth);
    case 'b': return piece_moves(p, from, diagonal, true, depth);
    case 'r': return piece_moves(p, from, straight, true, depth);
    case 'q': return piece_moves(p, from, around, true, depth);
    default:
        return piece_moves(p, from, around, false, depth)
            + castle(p, from, EAST, depth) + castle(p, from, WEST, depth);
    }
}

static long perft(const struct position *p, int depth)
{
    if (depth == 0)
        return 1;
    long games = 0;
    for (int from = 0; from < 128; from++)
        if (p->board[from] && is_white(p->board[from]) == p->white_to_move)
            games += moves_from(p, from, depth);
    return games;
}

/* Read Forsyth-Edwards Notation, and say whether it made sense. */
static bool read_position(struct position *p, const char *fen)
{
    char rows[80], side, castling[5], target[3];
    if (sscanf(fen, "%79s %c %4s %2s", rows, &side, castling, target) != 4)
        return false;
    *p = (struct position){.white_to_move = side == 'w', .king = {NOWHERE, NOWHERE}};
    int square = 0;
    for (const char *c = rows; *c; c++) {
        if (*c == '/' || isdigit((unsigned char)*c)) {
            square += *c == '/' ? 8 : *c - '0';
            continue;
        }
        if (square >= 128 || !on_board(square) || !strchr("pnbrqkPNBRQK", *c))
            return false;
        if (kind(*c) == 'k')
            p->king[is_white(*c)] = square;
        p->board[square++] = *c;
    }
    p->may_castle[0x77] = strchr(castling, 'K');
    p->may_castle[0x70] = strchr(castling, 'Q');
    p->may_castle[0x07] = strchr(castling, 'k');
    p->may_castle[0x00] = strchr(castling, 'q');
    bool has_target = target[1] == '3' || target[1] == '6';
    p->en_passant = has_target ? ('8' - target[1]) * 16 + (target[0] - 'a') % 8 : NOWHERE;
    return square == 0x78 && p->king[0] != NOWHERE && p->king[1] != NOWHERE;
}

int main(int argc, char **argv)
{
    const char *start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    int deepest = argc > 1 ? atoi(argv[1]) : 4;
    struct position position;
    if (deepest < 1 || !read_position(&position, argc > 2 ? argv[2] : start)) {
        fprintf(stderr, "usage: perft [DEPTH [FEN]]\n");
        return 2;
    }
    for (int depth = 1; depth <= deepest; depth++)
        printf("depth %d: %ld\n", depth, perft(&position, depth));
    return 0;
}
