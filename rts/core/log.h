/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TEXT_LOG_H
#define _KRTS_TEXT_LOG_H

#include <krts/client.h>
#include <krts/string.h>

#define KRTS_OUTPUT LOGLEVEL_DEFAULT

/* Text on its way to the log. Small, because it lives on the kernel stack. */
struct krts_line {
	const char *client;
	s8 level;	/* the kernel's, or KRTS_OUTPUT */
	int length;
	char text[256];
};

static inline void krts_line_init(struct krts_line *line, const struct krts_client *client)
{
	line->client = client->name;
	line->level = KRTS_OUTPUT;
	line->length = 0;
}

void krts_line_add(struct krts_line *line, struct krts_string text);
void krts_line_emit(struct krts_line *line, const char *continues);

/* Logs a line that has no end yet. */
static inline void krts_line_flush(struct krts_line *line)
{
	if (line->length)
		krts_line_emit(line, "...");
}

#endif
