// SPDX-License-Identifier: GPL-2.0
/* Any text as the compiler's code and unwinding tables. The reader may refuse it, but do nothing worse. */
#include "../../tools/weave/machine.h"

#include <sanitizer/allocator_interface.h>
#include <setjmp.h>

static jmp_buf refused;
static FILE *input;

/* The tool exits at an error, and reads a file. */
#define errx(...) longjmp(refused, 1)
#define fopen(path, mode) input
#define fclose(file) 0 * fileno(file)
#include "../../tools/weave/arch/x86-moves.c"
#include "../../tools/weave/arch/x86.c"
#include "../../tools/weave/clearing.c"
#include "../../tools/weave/frames.c"
#include "../../tools/weave/program.c"
#include "../../tools/weave/restores.c"
#undef fclose

/* Only the weaving of stack checks uses these. */
unsigned int add_overflow(struct weaver *weaver, const struct line *line, bool is_fixed)
{
	abort();
}

void refuse_stack_change(const struct line *line)
{
	abort();
}

/* It also frees nothing, so each run's blocks are freed here. checkpatch-except: VOLATILE */
static const volatile void *blocks[1 << 20];
static size_t block_count;
static __thread bool is_noting;

static void note_block(const volatile void *block, size_t size)
{
	if (is_noting && block_count < ARRAY_SIZE(blocks))
		blocks[block_count++] = block;
}

static void ignore_block(const volatile void *block)
{
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	return !__sanitizer_install_malloc_and_free_hooks(note_block, ignore_block);
}

static void read_tables(FILE *out)
{
	struct weaver weaver = {};
	bool is_inside = false;
	struct unit unit;

	read_unit(&unit, "fuzz.s");
	for (const struct line *line = unit.lines; line < unit.lines + unit.count; line++) {
		if (*line->label && *line->label != '.' && symbol_named(line->label)->is_function) {
			weaver.function = symbol_named(line->label);
			start_tables(&weaver.tables, weaver.function, unit.count % 2);
			is_inside = weaver.function->label == line;
		}
		if (!weaver.tables.function)
			continue;
		is_inside &= !is(line, ".cfi_endproc");
		if (is_inside && is_instruction(line))
			classify_move(&weaver, line);
		follow_frame(&weaver.tables, line);
		if (line->callee)
			write_call(&weaver, out, line->text, &weaver.tables.frame, weaver.tables.region);
	}
}

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size)
{
	static char buffers[2][BUFSIZ];
	FILE *out = fmemopen(NULL, 1, "w");

	input = fmemopen((void *)data, size, "r");
	setvbuf(input, buffers[0], _IOFBF, BUFSIZ);
	setvbuf(out, buffers[1], _IOFBF, BUFSIZ);
	symbols = NULL;
	buckets = NULL;
	is_noting = true;
	if (!setjmp(refused))
		read_tables(out);
	is_noting = false;
	fclose(input);
	fclose(out);
	while (block_count--)
		if (__sanitizer_get_ownership(blocks[block_count]))
			free((void *)blocks[block_count]);
	block_count = 0;
	return 0;
}
