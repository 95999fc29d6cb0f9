/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Pieces of text
 *
 * krts_concat(), krts_put_line() and the other macros that build text take a list of *pieces*
 * instead of a format string. Each piece is written according to its type:
 *
 * - A &struct krts_string or a C string is copied as it is.
 * - An integer of up to 64 bits is written in decimal, with no space before it.
 * - A ``bool`` is written as ``TRUE`` or ``FALSE``.
 * - A ``char`` is written as that character.
 *
 * In C, ``'x'`` and ``true`` have the type ``int``, so cast them to ``char`` and ``bool``.
 */
#ifndef _KRTS_PIECE_H
#define _KRTS_PIECE_H

#include <krts/internal/piece.h>

/**
 * define KRTS_MAX_PIECES - the most pieces that one call can take
 */
#define KRTS_MAX_PIECES 24

#endif
