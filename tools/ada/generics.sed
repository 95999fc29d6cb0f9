# SPDX-License-Identifier: GPL-2.0
# Turns off the assertions in a copy of one of GNAT's generics. Each line keeps its number.

# The first is a rule of dashes, and the others may grow.
1s/^-+$/pragma Style_Checks (Off);/

# Only a policy inside the package applies to its instances.
/^((private )?package| +package body) /{
	:more
	/\bis$/!{
		N
		b more
	}
	s/$/ pragma Assertion_Policy (Assert => Ignore, Post => Ignore, Contract_Cases => Ignore);/
	# Text_IO must raise Status_Error and Mode_Error. Other preconditions check the caller.
	/^package Ada\.Text_IO\./s/$/ pragma Assertion_Policy (Pre => Ignore);/
}
