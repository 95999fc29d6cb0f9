/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Exceptions
 *
 * Every raise makes an occurrence of an exception, and so does every check that fails. It is a
 * fault only if nothing handles it before the nearest krts_call().
 */
#ifndef _KRTS_EXCEPTION_H
#define _KRTS_EXCEPTION_H

#include <krts/boundary.h>

/**
 * define KRTS_TRACEBACK_MAX - the most calls that an occurrence remembers
 */
#define KRTS_TRACEBACK_MAX 12

/**
 * struct krts_exception - the identity of an exception
 *
 * Ada's have this layout too, so each language can hold the other's.
 */
struct krts_exception {
	/* private: */
	bool is_abort;		/* "others" does not handle it, and it is no fault */
	char language;
	int name_size;		/* with the NUL */
	const char *name;
	struct krts_exception *next;
	s16 error;		/* 0 in one of Ada's that has none */
	u8 kind;
	void *unused;
};

/**
 * KRTS_DEFINE_EXCEPTION() - define an exception, at file scope
 * @exception: the name of the const struct krts_exception
 * @name: for reports; an Ada exception with this full name, in any letter case, is the same one
 * @errno: the negative errno that a boundary returns for it
 */
#define KRTS_DEFINE_EXCEPTION(exception, name, errno) \
	const struct krts_exception exception = __KRTS_EXCEPTION(name, errno, KRTS_EXCEPTION)

/* What the kinds of fault raise. Each failed check but an assertion is the first. */
extern const struct krts_exception krts_constraint_error, krts_program_error, krts_storage_error,
				   krts_assertion_error, krts_tasking_error;

/**
 * struct krts_occurrence - one raise of an exception; it may be copied and kept
 * @id: the exception, or NULL for no occurrence
 * @site: where it was raised
 * @error: the negative errno that a boundary returns for it
 * @kind: an enum krts_fault_kind
 * @depth: of @traceback
 * @is_shortage: whether memory ran out, which need be no bug
 * @length: of @message
 * @cut: whether the message was longer
 * @traceback: the Ada calls that it has left; see krts_traceback_address()
 * @message: as it was given, and a NUL
 */
struct krts_occurrence {
	const struct krts_exception *id;
	struct krts_site site;
	s16 error;
	u8 kind;
	u8 depth;
	bool is_shortage;
	bool cut;
	u8 length;
	u32 traceback[KRTS_TRACEBACK_MAX];
	char message[KRTS_MESSAGE_MAX + 1];
};

/**
 * krts_caught() - tell which exception an occurrence is of
 * @occurrence: from krts_try(); it may be empty
 * @exception: the exception to compare with
 *
 * Context: Any.
 * Return: whether it is @exception, or Ada's of the same name.
 */
bool krts_caught(const struct krts_occurrence *occurrence, const struct krts_exception *exception);

/**
 * krts_traceback_address() - read an occurrence's traceback
 * @occurrence: the occurrence
 * @index: 0 for the call that raised it, and so on outwards
 *
 * Context: Any.
 * Return: a return address, for "%pB", or NULL past the last.
 */
void *krts_traceback_address(const struct krts_occurrence *occurrence, unsigned int index);

/**
 * krts_exception_name() - name an exception
 * @exception: the exception, such as the id of an occurrence
 *
 * Return: its full name.
 */
static inline const char *krts_exception_name(const struct krts_exception *exception)
{
	return exception->name;
}

/**
 * krts_throw() - raise an exception
 * @exception: from KRTS_DEFINE_EXCEPTION(), or a predefined one; a pointer
 * @...: the message, in pieces as for krts_concat()
 *
 * Context: Any, inside a boundary.
 */
#define krts_throw(exception, ...) \
	__krts_never_returns(__krts_throw(KRTS_HERE, exception, __krts_pieces(__VA_ARGS__)))

/**
 * krts_reraise() - raise again what krts_try() caught
 * @occurrence: points to the occurrence; an empty one raises Program_Error
 *
 * Context: Any, inside a boundary.
 */
#define krts_reraise(occurrence) __krts_never_returns(__krts_reraise(KRTS_HERE, occurrence))

/**
 * krts_try() - call a function, and catch what it raises
 * @caught: a struct krts_occurrence to fill; its id is NULL if nothing was raised
 * @...: a function in C or Ada, and its arguments, as for krts_call()
 *
 * This is a boundary, and runs the same clean-ups. But what it catches is not
 * reported, and does not stop the client.
 *
 * Context: Any.
 * Return: as krts_call() does.
 */
#define krts_try(caught, ...) krts_call_on(__krts_catching(caught), &krts_this_client, __VA_ARGS__)

#include <krts/internal/exception.h>

#endif
