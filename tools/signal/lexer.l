/* SPDX-License-Identifier: GPL-2.0 */
%option noyywrap noinput nounput nodefault never-interactive case-insensitive
%option bison-bridge bison-locations reentrant extra-type="struct span *"

%{
#include "parser.h"

/* The extra datum is where the next token starts. */
static void advance(struct span *next, struct span *token, const char *text, int length)
{
	*token = (struct span){ next->line, next->start, next->start + length };
	next->start += length;
	for (int i = 0; i < length; i++)
		next->line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
}

#define YY_USER_ACTION advance(yyextra, yylloc, yytext, yyleng);

/* One past the largest integer is let through, since a minus may come before it. */
static gint64 number(const char *text, int base, int line)
{
	guint64 value;

	if (!g_ascii_string_to_unsigned(text, base, 0, G_MAXINT32 + 1U, &value, NULL))
		fail(line, "the number does not fit in a 32-bit integer");
	return value;
}
%}

%%

[ \t\f\r\n]+	;
"%"[^%]*"%"	;
"%"		fail(yylloc->line, "the comment that starts here needs a closing %%");

and		return T_AND;
assert		return T_ASSERT;
boolean		return T_BOOLEAN;
cell		return T_CELL;
constant	return T_CONSTANT;
default		return T_DEFAULT;
else		return T_ELSE;
end		return T_END;
event		return T_EVENT;
false		return T_FALSE;
if		return T_IF;
init		return T_INIT;
integer		return T_INTEGER;
modulo		return T_MODULO;
not		return T_NOT;
or		return T_OR;
process		return T_PROCESS;
then		return T_THEN;
true		return T_TRUE;
when		return T_WHEN;
where		return T_WHERE;
xor		return T_XOR;

"(|"		return T_OPEN;
"|)"		return T_CLOSE;
":="		return T_DEFINE;
"/="		return T_DIFFERENT;
"<="		return T_AT_MOST;
">="		return T_AT_LEAST;
"^="		return T_SYNCHRONOUS;
"^<"		return T_WITHIN;
"^>"		return T_AROUND;
"^#"		return T_EXCLUSIVE;
"^+"		return T_UNION;
"^-"		return T_DIFFERENCE;
"^*"		return T_INTERSECTION;
[-+*/=<>^$|(){},;?!]	return *yytext;

[a-z][a-z0-9_]{0,99}	yylval->name = text_of("%s", yytext); return T_NAME;
[a-z][a-z0-9_]*		fail(yylloc->line, "a name has at most 100 characters");
[0-9]+		yylval->number = number(yytext, 10, yylloc->line); return T_NUMBER;
0x[0-9a-f]+	yylval->number = number(yytext + 2, 16, yylloc->line); return T_NUMBER;
[0-9]+"."[0-9]+	fail(yylloc->line, "there are no real numbers; scale it to an integer");

[!-~]		fail(yylloc->line, "'%c' means nothing here", *yytext);
.		fail(yylloc->line, "the byte 0x%02X is allowed only in a comment", (guchar)*yytext);

%%

GPtrArray *parse(void)
{
	GPtrArray *declarations = NULL;
	yyscan_t scanner;

	if (yylex_init_extra(new_copy(struct span, .line = 1), &scanner))
		fail(0, "there is not enough memory");
	yy_scan_bytes(source.text, source.size, keep(scanner, yylex_destroy));
	yyparse(scanner, &declarations);
	return declarations;
}
