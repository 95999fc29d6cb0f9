// SPDX-License-Identifier: GPL-2.0
/* Failed checks, where exceptions propagate. The messages are those that libgnat gives. */
#include <linux/export.h>

#include "../core/exception.h"
#include "propagate.h"

static noinline void fail(const char *file, int line, enum krts_fault_kind kind, const char *why,
			  bool in_library)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_flight *flight = krts_ada_new_flight(ada);
	struct krts_occurrence *occurrence = &flight->occurrence;
	struct krts_site site = { ada->library->site.client, file, line };

	/* Inside Ada's own library, the user's call is the useful place. */
	krts_occurrence_init(occurrence, file && !in_library ? &site : ada->site,
			     &krts_constraint_error);
	krts_occurrence_set_kind(occurrence, kind);
	krts_occurrence_end(occurrence, __krts_write_pieces(occurrence->message, KRTS_MESSAGE_MAX,
							    __krts_pieces(file ?: "", ":", line, why)));
	krts_ada_launch(ada, flight);
}

/* The weaver chooses between the two, by the folder that the source is in. */
#define CHECK(name, kind, why)							\
KRTS_FOR_ADA(void, rcheck_##name, const char *file, int line)			\
{										\
	fail(file, line, KRTS_##kind, " " why, false);				\
}										\
										\
KRTS_FOR_ADA(void, rcheck_##name##_in_library, const char *file, int line)	\
{										\
	fail(file, line, KRTS_##kind, " " why, true);				\
}

CHECK(CE_Access_Check, ACCESS_CHECK, "access check failed")
CHECK(CE_Discriminant_Check, CONSTRAINT_ERROR, "discriminant check failed")
CHECK(CE_Divide_By_Zero, DIVISION_CHECK, "divide by zero")
CHECK(CE_Explicit_Raise, CONSTRAINT_ERROR, "explicit raise")
CHECK(CE_Index_Check, INDEX_CHECK, "index check failed")
CHECK(CE_Invalid_Data, RANGE_CHECK, "invalid data")
CHECK(CE_Length_Check, INDEX_CHECK, "length check failed")
CHECK(CE_Null_Access_Parameter, ACCESS_CHECK, "access parameter is null")
CHECK(CE_Null_Exception_Id, CONSTRAINT_ERROR, "null Exception_Id")
CHECK(CE_Null_Not_Allowed, ACCESS_CHECK, "null-exclusion check failed")
CHECK(CE_Overflow_Check, OVERFLOW_CHECK, "overflow check failed")
CHECK(CE_Range_Check, RANGE_CHECK, "range check failed")
CHECK(CE_Tag_Check, CONSTRAINT_ERROR, "tag check failed")
CHECK(PE_Access_Before_Elaboration, PROGRAM_ERROR, "access before elaboration")
CHECK(PE_Accessibility_Check, PROGRAM_ERROR, "accessibility check failed")
CHECK(PE_Address_Of_Intrinsic, PROGRAM_ERROR, "address of an intrinsic subprogram")
CHECK(PE_Aliased_Parameters, PROGRAM_ERROR, "aliased parameters")
CHECK(PE_Bad_Predicated_Generic_Type, PROGRAM_ERROR, "misuse of a subtype with a predicate")
CHECK(PE_Build_In_Place_Mismatch, PROGRAM_ERROR, "build-in-place mismatch")
CHECK(PE_Current_Task_In_Entry_Body, PROGRAM_ERROR, "Current_Task referenced in entry body")
CHECK(PE_Explicit_Raise, PROGRAM_ERROR, "explicit raise")
CHECK(PE_Finalize_Raised_Exception, PROGRAM_ERROR, "finalize/adjust raised exception")
CHECK(PE_Implicit_Return, PROGRAM_ERROR, "implicit return with No_Return")
CHECK(PE_Misaligned_Address_Value, PROGRAM_ERROR, "misaligned address value")
CHECK(PE_Missing_Return, PROGRAM_ERROR, "missing return")
CHECK(PE_Overlaid_Controlled_Object, PROGRAM_ERROR, "overlaid controlled object")
CHECK(PE_Potentially_Blocking_Operation, PROGRAM_ERROR, "potentially blocking operation")
CHECK(PE_Stream_Operation_Not_Allowed, PROGRAM_ERROR, "stream operation not allowed")
CHECK(PE_Stubbed_Subprogram_Called, PROGRAM_ERROR, "stubbed subprogram called")
CHECK(PE_Unchecked_Union_Restriction, PROGRAM_ERROR, "unchecked union restriction")
CHECK(SE_Empty_Storage_Pool, STORAGE_ERROR, "empty storage pool")
CHECK(SE_Explicit_Raise, STORAGE_ERROR, "explicit raise")
CHECK(SE_Infinite_Recursion, STORAGE_ERROR, "infinite recursion")
CHECK(SE_Object_Too_Large, STORAGE_ERROR, "object too large")
