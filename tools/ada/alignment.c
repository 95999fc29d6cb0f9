// SPDX-License-Identifier: GPL-2.0
/*
 * Whether a source may ask for more than Standard'Maximum_Alignment. The compiler does not
 * say. A wrong yes only wastes memory, so comments and strings are searched too.
 */
#include "build.h"

#include <ctype.h>

/* Each way to ask. The amount follows, if it can be told; a NULL ends the tokens. */
static const struct {
	const char *tokens[4];
	bool has_amount;
} requests[] = {
	{ { "alignment", "=>" }, true },
	{ { "alignment", "use" }, true },
	{ { "record", "at", "mod" }, true },
	{ { "pragma", "attribute_definition" } },
	/* The attributes of pragma Machine_Attribute that do. */
	{ { "aligned", "\"" } },
	{ { "vector_size", "\"" } },
	{ { "vector_type", "\"" } },
};

static bool is_in_word(char character)
{
	return isalnum((unsigned char)character) || character == '_';
}

/* What follows @token and any comments after it, or NULL if @text does not start with it. */
static const char *past(const char *text, const char *token)
{
	size_t length = strlen(token);

	if (!text || strncasecmp(text, token, length) ||
	    (is_in_word(*token) && is_in_word(text[length])))
		return NULL;
	for (text += length; isspace((unsigned char)*text) || starts_with(text, "--");)
		text += *text == '-' ? strcspn(text, "\n\r") : 1;
	return text;
}

static bool is_small_amount(const char *text)
{
	static const char * const amounts[] = { "1", "2", "4", "8", "16" };

	for (size_t i = 0; i < ARRAY_SIZE(amounts); i++)
		if (past(past(text, amounts[i]), ";") || past(past(text, amounts[i]), ","))
			return true;
	return false;
}

static bool asks_at(const char *word)
{
	for (size_t i = 0; i < ARRAY_SIZE(requests); i++) {
		const char *rest = word;

		for (const char *const *token = requests[i].tokens; rest && *token; token++)
			rest = past(rest, *token);
		if (rest && !(requests[i].has_amount && is_small_amount(rest)))
			return true;
	}
	return false;
}

bool aligns_strictly(void)
{
	for_each(path, sources.paths) {
		size_t size = 0;
		char *text = read_if_there(path, &size);

		for (size_t at = 0; at < size; at++)
			if (is_in_word(text[at]) && !(at && is_in_word(text[at - 1])) &&
			    asks_at(text + at))
				return true;
		free(text);
	}
	return false;
}
