// SPDX-License-Identifier: GPL-2.0
/*
 * usage: readelf --debug-dump=frames-interp PROGRAM | compare PROGRAM
 *
 * Compares the frame of each record in .krts.sites with readelf's row for the same address.
 * The compiler's tables do not describe what the weaver adds at the end of a function, so
 * records are skipped from each symbol "tail.N" on. Prints how many of each kind it compared.
 */
#include "../../../tools/common/text.h"

#include <elf.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_COLUMNS 48

/* These two are as in rts/gnat/propagate.h, which only the kernel can include. */
struct site {
	int32_t call, pad, actions, frame;
};

struct frame {
	int32_t return_address, size;
	uint8_t base, indirect;
	uint16_t count;
	struct {
		int32_t offset;
		uint32_t number;
	} saved[];
};

/* readelf's names, in the order of struct krts_jump. The stack pointer is last. */
static const char * const x86_names[] = { "rbx", "rbp", "r12", "r13", "r14", "r15", "rsp", NULL };
static const char * const arm64_names[] = {
	"x18", "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x29", "ra", "sp",
	NULL
};

/* Each of its lines is "LOC CFA REGISTER...", as are the headings. */
struct row {
	unsigned long start, function_start, function_end;
	char **headings, **cells;
};

static const char *image;
static const Elf64_Ehdr *header;
static const Elf64_Shdr *sections;
static const char * const *names;
static struct row *rows;
static size_t row_count;

static void read_program(const char *path)
{
	FILE *file = fopen(path, "r");
	long size;

	if (!file || fseek(file, 0, SEEK_END))
		err(2, "%s", path);
	size = ftell(file);
	rewind(file);
	image = checked(malloc(size));
	if (fread((char *)image, size, 1, file) != 1)
		err(2, "%s", path);
	header = (const void *)image;
	sections = (const void *)(image + header->e_shoff);
	names = header->e_machine == EM_X86_64 ? x86_names : arm64_names;
}

static const Elf64_Shdr *section_named(const char *name)
{
	for (int i = 0; i < header->e_shnum; i++)
		if (!strcmp(image + sections[header->e_shstrndx].sh_offset + sections[i].sh_name, name))
			return &sections[i];
	errx(2, "there is no section %s", name);
}

static const void *data_at(unsigned long address)
{
	for (int i = 0; i < header->e_shnum; i++)
		if (sections[i].sh_flags & SHF_ALLOC && address - sections[i].sh_addr < sections[i].sh_size)
			return image + sections[i].sh_offset + address - sections[i].sh_addr;
	errx(1, "a record leads to %#lx, where there is nothing", address);
}

static bool is_in_tail(unsigned long address, const struct row *row)
{
	const Elf64_Shdr *table = section_named(".symtab");
	const Elf64_Sym *symbols = (const void *)(image + table->sh_offset);

	for (size_t i = 0; i < table->sh_size / sizeof(*symbols); i++)
		if (symbols[i].st_value > row->function_start && symbols[i].st_value <= address &&
		    starts_with(image + sections[table->sh_link].sh_offset + symbols[i].st_name, "tail."))
			return true;
	return false;
}

static char **cells_of(char *line)
{
	char **cells = checked(calloc(MAX_COLUMNS + 1, sizeof(*cells))), *cell;

	/* A register's number may be followed by its name, in brackets. */
	for (size_t i = 0; i < MAX_COLUMNS && (cell = strtok_r(line, "\n ", &line));)
		if (*cell != '(')
			cells[i++] = checked(strdup(cell));
	return cells;
}

static void add_row(struct row row)
{
	rows = checked(reallocarray(rows, row_count + 1, sizeof(row)));
	rows[row_count++] = row;
}

/* A function starts with the row of the common entry before it. */
static void read_rows(void)
{
	struct row row = {}, common = {};
	char *line = NULL;
	size_t size;

	while (getline(&line, &size, stdin) > 0) {
		const char *range = strstr(line, " pc=");

		if (strstr(line, " CIE ")) {
			row = (struct row){};
		} else if (range) {
			row = common;
			if (sscanf(range, " pc=%lx..%lx", &row.function_start, &row.function_end) != 2)
				errx(2, "cannot read %s", line);
			row.start = row.function_start;
			add_row(row);
		} else if (strstr(line, " LOC ")) {
			row.headings = cells_of(line);
		} else if (strspn(line, "0123456789abcdef") == 16) {
			row.start = strtoul(line, NULL, 16);
			row.cells = cells_of(line);
			if (row.function_end)
				add_row(row);
			else
				common = row;
		}
	}
}

static const struct row *row_at(unsigned long address)
{
	for (size_t i = row_count; i--;)
		if (rows[i].start <= address && address < rows[i].function_end)
			return &rows[i];
	errx(1, "readelf has no row for the call at %#lx", address);
}

static const char *cell_of(const struct row *row, const char *heading)
{
	for (size_t i = 0; row->headings[i]; i++)
		if (!strcmp(row->headings[i], heading))
			return row->cells[i];
	return "u";
}

/* As readelf would write it. For an expression, it says no more than "exp". */
static const char *saved_at(const struct frame *frame, int offset)
{
	return frame->indirect ? "exp" : text_of("c%+d", offset - frame->size);
}

static void expect(unsigned long call, const struct row *row, const char *heading, const char *ours)
{
	if (strcmp(cell_of(row, heading), ours))
		errx(1, "at %#lx readelf has %s for %s, but the record has %s", call,
		     cell_of(row, heading), heading, ours);
}

static void compare(unsigned long call, const struct row *row, const struct frame *frame)
{
	expect(call, row, "CFA", frame->indirect ? "exp" : text_of("%s%+d", names[frame->base], frame->size));
	if (!frame->indirect)
		expect(call, row, "ra", saved_at(frame, frame->return_address));
	for (unsigned int number = 0; names[number]; number++) {
		const char *ours = "u";

		for (int i = 0; i < frame->count; i++)
			if (frame->saved[i].number == number)
				ours = saved_at(frame, frame->saved[i].offset);
		if (strcmp(names[number], "ra"))
			expect(call, row, names[number], ours);
	}
}

int main(int argc, char **argv)
{
	unsigned int plain = 0, based = 0, indirect = 0;
	const Elf64_Shdr *sites;

	if (argc != 2)
		errx(2, "usage: compare PROGRAM < ROWS");
	read_program(argv[1]);
	read_rows();
	sites = section_named(".krts.sites");
	for (unsigned long at = sites->sh_addr; at < sites->sh_addr + sites->sh_size;
	     at += sizeof(struct site)) {
		const struct site *site = data_at(at);
		const struct frame *frame = data_at(at + offsetof(struct site, frame) + site->frame);
		const struct row *row = row_at(at + site->call);

		if (is_in_tail(at + site->call, row))
			continue;
		compare(at + site->call, row, frame);
		if (frame->indirect)
			indirect++;
		else if (names[frame->base + 1])
			based++;
		else
			plain++;
	}
	printf("%u by the stack pointer, %u by the frame pointer, %u indirect\n", plain, based, indirect);
	return 0;
}
