// SPDX-License-Identifier: GPL-2.0
/*
 * Lines in the kernel log read "[client] text". printk() cuts a long record, so
 * a long line is several, and all but its last read "[client...] text".
 */
#undef pr_fmt

#include <krts/text.h>
#include <linux/export.h>
#include <linux/printk.h>

struct record {
	const char *client;
	int length;
	char text[400];
};

static void emit(struct record *record, const char *continues)
{
	pr_info("[%s%s] %.*s\n", record->client, continues, record->length, record->text);
	record->length = 0;
}

static void append(struct record *record, char c)
{
	if (record->length == sizeof(record->text))
		emit(record, "...");
	record->text[record->length++] = c;
}

void __krts_put_line(const struct krts_client *client, const struct krts_piece *pieces,
		     size_t count)
{
	struct record record = { client->name };
	char scratch[KRTS_DIGITS_SIZE];

	for (size_t i = 0; i < count; i++) {
		struct krts_string text = krts_piece_text(&pieces[i], scratch);

		for (const char *at = text.data; at < text.data + text.length; at++) {
			if (*at == '\n') {
				emit(&record, "");
			} else if (*at) {
				append(&record, *at);
			} else {
				/* printk() would drop the rest. */
				append(&record, '\\');
				append(&record, '0');
			}
		}
	}
	emit(&record, "");
}
EXPORT_SYMBOL_GPL(__krts_put_line);
