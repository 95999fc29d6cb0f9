// SPDX-License-Identifier: GPL-2.0
/*
 * Lines in the kernel log read "[client] text". printk() cuts a long record, so
 * a long line is several, and all but its last read "[client...] text".
 */
#undef pr_fmt

#include <krts/text.h>
#include <linux/export.h>
#include <linux/printk.h>

#include "log.h"

void krts_line_emit(struct krts_line *line, const char *continues)
{
	/* The level is a variable. checkpatch-except: PRINTK_WITHOUT_KERN_LEVEL */
	if (line->level != KRTS_OUTPUT)
		printk("%c%d%s: %.*s\n", KERN_SOH_ASCII, line->level, line->client, line->length,
		       line->text);
	else
		pr_info("[%s%s] %.*s\n", line->client, continues, line->length, line->text);
	line->length = 0;
}

static void append(struct krts_line *line, char c)
{
	if (line->length == sizeof(line->text))
		krts_line_flush(line);
	line->text[line->length++] = c;
}

void krts_line_add(struct krts_line *line, struct krts_string text)
{
	for (const char *at = text.data; at < text.data + text.length; at++) {
		if (*at == '\n') {
			krts_line_emit(line, "");
		} else if (*at) {
			append(line, *at);
		} else {
			/* printk() would drop the rest. */
			append(line, '\\');
			append(line, '0');
		}
	}
}

void __krts_put_line(const struct krts_client *client, const struct krts_piece *pieces,
		     size_t count)
{
	char scratch[KRTS_DIGITS_SIZE];
	struct krts_line line;

	krts_line_init(&line, client);
	for (size_t i = 0; i < count; i++)
		krts_line_add(&line, krts_piece_text(&pieces[i], scratch));
	krts_line_emit(&line, "");
}
EXPORT_SYMBOL_GPL(__krts_put_line);
