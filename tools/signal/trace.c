// SPDX-License-Identifier: GPL-2.0
#include <csv.h>
#include <string.h>

#include "trace.h"

#define SEPARATORS ",;\t|"

/* A column that only numbers the rows, which is all that a process with no input has. */
#define COUNTING_COLUMN "instant"
#define IGNORED (-1)
#define UNNAMED (-2)

struct reader {
	const char *path;
	const GPtrArray *ports;
	GHashTable *places;	/* by name in lower case: 1 more than the port's index */
	instant_fn *take;
	GArray *columns;	/* each one's port */
	bool has_header;
	struct sample *samples;
	int row;
	guint cells;		/* so far in this row */
	int blank_rows;		/* that count only if another row follows */
	int last_full_row;
	int last_row;
	bool after_return;
};

#define refuse(reader, ...) fail_in((reader)->path, (reader)->row, __VA_ARGS__)

static const char *shown(const char *cell)
{
	return keep(g_strescape(text_of("%.40s", cell), NULL), g_free);
}

static int port_named(const struct reader *reader, const char *name)
{
	g_autofree char *key = g_ascii_strdown(name, -1);
	int place = GPOINTER_TO_INT(g_hash_table_lookup(reader->places, key)) - 1;

	return place >= 0 ? place : g_str_equal(key, COUNTING_COLUMN) ? IGNORED : UNNAMED;
}

static bool is_header(const struct reader *reader, const char *line, size_t length)
{
	g_autofree char *copy = g_strdelimit(g_strndup(line, length), "\"", ' ');

	for (char *rest = copy, *cell; (cell = strsep(&rest, SEPARATORS)); )
		if (port_named(reader, g_strstrip(cell)) != UNNAMED)
			return true;
	return false;
}

static const char *input_names(const struct reader *reader)
{
	GPtrArray *names = new_list();
	const struct signal *port;

	for_each(port, reader->ports)
		append(names, (void *)port->name);
	return names->len ? listing(names) : "only " COUNTING_COLUMN;
}

/* Whatever comes before it is a title. */
static const char *find_header(struct reader *reader, const char *line)
{
	for (reader->row = 1; *line; reader->row++) {
		size_t length = strcspn(line, "\r\n");

		if (is_header(reader, line, length))
			return line;
		line += length + (g_str_has_prefix(line + length, "\r\n") ? 2 : !!line[length]);
	}
	fail_in(reader->path, 0, "there is no header row; it must have %s", input_names(reader));
}

static void add_column(struct reader *reader, const char *name)
{
	int port = port_named(reader, name);

	if (port == UNNAMED && *name) {
		tell(reader->path, reader->row, "warning", "the column '%s' is not an input, so it is ignored",
		     shown(name));
		port = IGNORED;
	}
	if (port >= 0 && reader->samples[port].present++)
		refuse(reader, "there are two columns for %s", shown(name));
	g_array_append_val(reader->columns, port);
}

static void end_header(struct reader *reader)
{
	const struct signal *port;

	for_each(port, reader->ports)
		if (!reader->samples[port_index].present)
			refuse(reader, "there is no column for the input %s", port->name);
	reader->has_header = true;
}

/* A spreadsheet may show 4 as 4.00. With three zeros, that could also be 4000. */
static bool read_integer(const char *cell, int *value)
{
	char *end;
	gint64 number = g_ascii_strtoll(cell, &end, 10);
	size_t zeros = end != cell && (*end == '.' || *end == ',') ? strspn(end + 1, "0") : 0;

	*value = number;
	return end != cell && number == *value && zeros != 3 && !end[zeros ? zeros + 1 : 0];
}

static bool read_truth(const char *cell, int *value)
{
	static const char *const words[] = { "false", "true", "f", "t", "no", "yes", "off", "on" };

	for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
		*value = i % 2;
		if (!g_ascii_strcasecmp(cell, words[i]))
			return true;
	}
	return read_integer(cell, value) && (*value == 0 || *value == 1);
}

static struct sample read_sample(const struct reader *reader, const struct signal *port,
				 const char *cell)
{
	int value = true;

	if (port->type == INTEGER && !read_integer(cell, &value))
		refuse(reader, "%s is '%s', but needs an integer of 32 bits, in plain digits", port->name,
		       shown(cell));
	if (port->type == BOOLEAN && !read_truth(cell, &value))
		refuse(reader, "%s is '%s', but needs true or false", port->name, shown(cell));
	if (port->type == EVENT && g_ascii_strcasecmp(cell, "x") && !read_truth(cell, &value))
		refuse(reader, "the event %s is '%s', but needs true or nothing", port->name, shown(cell));
	return (struct sample){ port->type != EVENT || value, value };
}

/* With one column, a spreadsheet writes an empty line for an empty cell. */
static void take_blank_rows(struct reader *reader)
{
	for (; reader->blank_rows; reader->blank_rows--)
		if (reader->columns->len == 1)
			reader->take(reader->samples, reader->row - reader->blank_rows);
}

static void on_cell(void *text, size_t length, void *data)
{
	struct reader *reader = data;
	const char *cell = g_strstrip(text);
	guint column = reader->cells++;
	int port;

	if (!reader->has_header)
		return add_column(reader, cell);
	take_blank_rows(reader);
	reader->last_row = reader->row;
	if (*cell)
		reader->last_full_row = reader->row;
	port = column < reader->columns->len ? g_array_index(reader->columns, int, column) : UNNAMED;
	if (port == UNNAMED && *cell)
		refuse(reader, "'%s' is in column %u, which has no name", shown(cell), column + 1);
	if (port >= 0 && *cell)
		reader->samples[port] = read_sample(reader, reader->ports->pdata[port], cell);
}

static void on_row(int end, void *data)
{
	struct reader *reader = data;
	bool is_second_half = reader->after_return && end == '\n' && !reader->cells;

	reader->after_return = end == '\r';
	if (is_second_half)
		return;
	if (!reader->has_header)
		end_header(reader);
	else if (reader->cells)
		reader->take(reader->samples, reader->row);
	else
		reader->blank_rows++;
	memset(reader->samples, 0, reader->ports->len * sizeof(*reader->samples));
	reader->cells = 0;
	reader->row++;
}

static int is_space(unsigned char c)
{
	return c == ' ';
}

void read_trace(struct text_file file, const GPtrArray *ports, instant_fn *take)
{
	struct reader reader = {
		file.path, ports, new_table(g_str_hash, g_str_equal), take,
		keep(g_array_new(false, false, sizeof(int)), g_array_unref),
		.samples = new_array(struct sample, ports->len + 1),
	};
	struct csv_parser *parser = new_array(struct csv_parser, 1);
	const struct signal *port;
	const char *text;
	size_t size;
	char first;

	for_each(port, ports)
		g_hash_table_insert(reader.places, keep(g_ascii_strdown(port->name, -1), g_free),
				    GINT_TO_POINTER(port_index + 1));
	text = find_header(&reader, file.text);
	size = file.text + file.size - text;
	first = text[strcspn(text, SEPARATORS "\r\n")];

	csv_init(parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
	keep(parser, csv_free);
	csv_set_delim(parser, first && strchr(SEPARATORS, first) ? first : ',');
	csv_set_space_func(parser, is_space);
	csv_set_blk_size(parser, 1 << 20);
	if (csv_parse(parser, text, size, on_cell, on_row, &reader) != size ||
	    csv_fini(parser, on_cell, on_row, &reader))
		refuse(&reader, "a quotation mark is out of place, or is not closed");
	if (reader.last_row > reader.last_full_row && reader.columns->len > 1)
		tell(file.path, reader.last_row, "warning",
		     "the trace ends in rows of empty cells; each is an instant with no input");
}

void print_header(const GPtrArray *ports)
{
	const struct signal *port;

	for_each(port, ports)
		printf("%s%s", port_index ? "," : "", port->name);
	putchar('\n');
}

void print_instant(const GPtrArray *ports, const struct sample *samples)
{
	const struct signal *port;

	for_each(port, ports) {
		const struct sample *sample = &samples[port_index];

		if (port_index)
			putchar(',');
		if (sample->present && port->type == INTEGER)
			printf("%d", sample->value);
		else if (sample->present)
			fputs(sample->value ? "true" : "false", stdout);
	}
	putchar('\n');
}

/* No row of it is blank, since blank rows at the end are not read. */
void print_replayable(const GPtrArray *ports, const GPtrArray *instants)
{
	const struct sample *samples;

	if (ports->len)
		print_header(ports);
	else
		puts(COUNTING_COLUMN);
	for_each(samples, instants) {
		if (!ports->len)
			printf("%u", samples_index + 1);
		else if (ports->len == 1 && !samples->present)
			printf("\"\"");
		print_instant(ports, samples);
	}
}
