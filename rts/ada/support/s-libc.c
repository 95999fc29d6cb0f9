// SPDX-License-Identifier: GPL-2.0
/*
 * What Ada's library asks of the C library and of libgnat's C. A module has the log
 * for its standard output and error, an empty standard input, and no other files.
 *
 * Only Ada declares these. checkpatch-except: AVOID_EXTERNS,CAMELCASE
 */
#include <stdbool.h>
#include <stddef.h>

#define END_OF_FILE (-1)
#define NO_SUCH_FILE 2

struct text {
	const char *data;
	const int *bounds;
};

struct file {
	int number;
};

void krts_ada_put(bool is_error, struct text text);
int snprintf(char *buffer, size_t size, const char *format, ...);

static struct file standard[] = { { 0 }, { 1 }, { 2 } };

const int __gnat_constant_eof = END_OF_FILE;
const int __gnat_constant_iofbf, __gnat_constant_iolbf = 1, __gnat_constant_ionbf = 2;
const int __gnat_constant_seek_set, __gnat_constant_seek_cur = 1, __gnat_constant_seek_end = 2;
const int __gnat_constant_l_tmpnam = 16, __gnat_max_path_len = 16;
const int __gnat_wide_text_translation_required;
const char __gnat_text_translation_required, __gnat_dir_separator = '/';
const long __gnat_invalid_tzoff = -1;

struct file *__gnat_constant_stdin(void)
{
	return &standard[0];
}

struct file *__gnat_constant_stdout(void)
{
	return &standard[1];
}

struct file *__gnat_constant_stderr(void)
{
	return &standard[2];
}

int __gnat_fileno(const struct file *file)
{
	return file->number;
}

int __gnat_feof(const struct file *file)
{
	return !file->number;
}

size_t fwrite(const char *data, size_t size, size_t count, const struct file *file)
{
	const int bounds[] = { 1, size * count };

	krts_ada_put(file->number == 2, (struct text){ data, bounds });
	return count;
}

int fputc(int c, const struct file *file)
{
	char byte = c;

	fwrite(&byte, 1, 1, file);
	return (unsigned char)c;
}

/* System.IO, which some of the library has for its own debugging. */
#define SYSTEM_IO(suffix, number)					\
void put_char##suffix(int c)						\
{									\
	fputc(c, &standard[number]);					\
}									\
void put_int##suffix(int n)						\
{									\
	char digits[16];						\
									\
	fwrite(digits, 1, snprintf(digits, sizeof(digits), "%d", n), &standard[number]); \
}

SYSTEM_IO(, 1)
SYSTEM_IO(_stderr, 2)

void __gnat_tmp_name(char *name)
{
	__builtin_memcpy(name, "temporary", sizeof("temporary"));
}

/* Opening it fails next, whatever it is called. */
void __gnat_full_name(const char *name, char *full)
{
	__gnat_tmp_name(full);
}

void getc_immediate(const struct file *file, int *c, int *end_of_file)
{
	*c = END_OF_FILE;
	*end_of_file = true;
}

void getc_immediate_nowait(const struct file *file, int *c, int *end_of_file, int *available)
{
	getc_immediate(file, c, end_of_file);
	*available = true;
}

/* The kernel keeps UTC. */
void __gnat_localtime_tzoff(const long *time, const int *is_historic, long *offset)
{
	*offset = 0;
}

/* These have one answer, whatever their arguments. */
#define ALWAYS(answer, name)	\
long name(void)			\
{				\
	return answer;		\
}

ALWAYS(0, __gnat_runtime_initialize)
ALWAYS(0, __gnat_runtime_finalize)
ALWAYS(0, __gnat_init_float)
ALWAYS(0, __gnat_ferror)
ALWAYS(0, __gnat_is_regular_file_fd)
ALWAYS(0, __gnat_file_exists)
ALWAYS(0, __gnat_is_fifo)
ALWAYS(0, __gnat_set_binary_mode)
ALWAYS(0, __gnat_set_mode)
ALWAYS(0, __gnat_set_text_mode)
ALWAYS(0, __gnat_fopen)
ALWAYS(0, __gnat_freopen)
ALWAYS(0, clearerr)
ALWAYS(0, fclose)
ALWAYS(0, fflush)
ALWAYS(0, fgets)
ALWAYS(0, fread)
ALWAYS(0, rewind)
ALWAYS(0, setvbuf)
ALWAYS(0, strerror)
ALWAYS(1, __gnat_get_file_names_case_sensitive)
ALWAYS(1, __gnat_is_file_not_found_error)
ALWAYS(END_OF_FILE, __gnat_fputwc)
ALWAYS(END_OF_FILE, fgetc)
ALWAYS(END_OF_FILE, ungetc)
ALWAYS(-1, fseek)
ALWAYS(-1, __gnat_fseek64)
ALWAYS(-1, __gnat_ftell64)
ALWAYS(-1, __gnat_unlink)
ALWAYS(NO_SUCH_FILE, __get_errno)
