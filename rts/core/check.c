// SPDX-License-Identifier: GPL-2.0
/* The messages of failed checks, kept out of the clients' code. */
#include <krts/check.h>
#include <krts/text.h>
#include <krts/internal/pin.h>
#include <krts/internal/sleep.h>
#include <linux/export.h>

static struct krts_piece number(u64 bits, bool is_signed)
{
	return is_signed ? __krts_piece_s64(bits) : __krts_piece_u64(bits);
}

void __krts_fail(const struct krts_site *site, enum krts_fault_kind kind, const char *message)
{
	krts_raise_at(site, kind, message);
}
EXPORT_SYMBOL_GPL(__krts_fail);

/* Bits 0, 1 and 2 of @signs say which of the three numbers are of signed types. */
void __krts_fail_range(const struct krts_site *site, u64 x, u64 first, u64 last,
		       unsigned int signs)
{
	const struct krts_piece message[] = {
		number(x, signs & 1), __krts_piece_cstring(" is not in "),
		number(first, signs & 2), __krts_piece_cstring(" .. "), number(last, signs & 4),
	};

	__krts_raise(site, KRTS_RANGE_CHECK, message, ARRAY_SIZE(message));
}
EXPORT_SYMBOL_GPL(__krts_fail_range);

void __krts_fail_index(const struct krts_site *site, u64 index, bool is_signed, size_t length)
{
	const struct krts_piece message[] = {
		__krts_piece_cstring("index "), number(index, is_signed),
		__krts_piece_cstring(", length "), number(length, false),
	};

	__krts_raise(site, KRTS_INDEX_CHECK, message, ARRAY_SIZE(message));
}
EXPORT_SYMBOL_GPL(__krts_fail_index);

void __krts_fail_value(const struct krts_site *site, struct krts_string text, int error)
{
	const char *why = error == -ERANGE ? "out-of-range" : error == -E2BIG ? "overlong" : "bad";

	krts_raise_at(site, KRTS_CONSTRAINT_ERROR, why, " input for 'Value: \"", text, "\"");
}
EXPORT_SYMBOL_GPL(__krts_fail_value);

void __krts_fail_to_sleep(const struct krts_site *site)
{
	krts_fail_at(site, KRTS_PROGRAM_ERROR, this_cpu_read(__krts_held) ?
		     "a potentially blocking operation in a protected action" :
		     "a potentially blocking operation in atomic context");
}
EXPORT_SYMBOL_GPL(__krts_fail_to_sleep);
