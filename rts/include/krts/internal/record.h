/* SPDX-License-Identifier: GPL-2.0 */
/* The functions that records call to explain an error and to write an image. */
#ifndef _KRTS_INTERNAL_RECORD_H
#define _KRTS_INTERNAL_RECORD_H

#include <krts/internal/record_macros.h>

struct krts_record_error;

__cold void __krts_record_explain(const struct krts_record *record, const void *buffer,
				  size_t size, const void *value, struct krts_record_error *why);
size_t __krts_image_record_to(char *buffer, size_t size, const struct krts_record *record,
			      const void *value);

/* Expands to two arguments. */
#define __krts_typed_record(record, value) &__##record##_record, (const struct record *){ value }

#endif
