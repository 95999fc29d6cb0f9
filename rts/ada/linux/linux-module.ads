--  SPDX-License-Identifier: GPL-2.0
--  The names that declare a module's licence, its parameters, and its load and
--  unload functions. Use each in an aspect of a declaration in a library-level
--  package.

package Linux.Module is
   pragma Pure;

   --  The Linker_Section of a constant String for modinfo. Its name is the
   --  key: License, Description, Author, Version or Alias.
   Info : constant String := ".krts.info";

   --  The Linker_Section of a variable that is a module parameter of the same
   --  name. The kernel stores any value of the C type, so give it a type with
   --  the full range. An initial value must be static.
   Integer_Parameter : constant String := ".krts.parameter.int";
   Unsigned_Parameter : constant String := ".krts.parameter.uint";
   Long_Parameter : constant String := ".krts.parameter.long";
   Unsigned_Long_Parameter : constant String := ".krts.parameter.ulong";
   Boolean_Parameter : constant String := ".krts.parameter.bool";

   --  For an Interfaces.C.Strings.chars_ptr, which only the kernel may free
   String_Parameter : constant String := ".krts.parameter.charp";

   --  The External_Name of an exported function that runs after elaboration.
   --  It returns an Integer: 0, or a negative errno that fails the load.
   On_Load : constant String := "krts_on_load";

   --  The External_Name of an exported procedure that runs at unload, even
   --  after a fault, unless elaboration or On_Load failed
   On_Unload : constant String := "krts_on_unload";

end Linux.Module;
