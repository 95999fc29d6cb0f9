--  SPDX-License-Identifier: GPL-2.0

package System.Interrupts is

   Default_Interrupt_Priority : constant Interrupt_Priority :=
     Interrupt_Priority'Last;

   --  The kernel's numbers, and then Ada.Interrupts.Names.Line
   type System_Interrupt_Id is range 0 .. 2**24 + 2047;

   type Parameterless_Handler is access protected procedure;

   type Attachment is record
      Interrupt : System_Interrupt_Id;
      Handler   : Parameterless_Handler;
   end record with Convention => C;
   type Attachments is array (Positive range <>) of Attachment;

   procedure Install_Restricted_Handlers
     (Ceiling : Any_Priority; Handlers : Attachments)
     with Import, External_Name => "krts_ada_install_handlers";

end System.Interrupts;
