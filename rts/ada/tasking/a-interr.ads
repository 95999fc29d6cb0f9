--  SPDX-License-Identifier: GPL-2.0

with System.Interrupts;
with System.Multiprocessors;

package Ada.Interrupts is

   --  The kernel's number of an interrupt, or one of Names.Line
   type Interrupt_ID is new System.Interrupts.System_Interrupt_Id;

   type Parameterless_Handler is access protected procedure;

   --  The kernel may move an interrupt at any time
   function Get_CPU
     (Interrupt : Interrupt_ID with Unreferenced)
      return System.Multiprocessors.CPU_Range
   is (System.Multiprocessors.Not_A_Specific_CPU);

   --  Only so that a call is refused as a violation of No_Dynamic_Attachment

   function Is_Reserved (Interrupt : Interrupt_ID) return Boolean with Import;
   function Is_Attached (Interrupt : Interrupt_ID) return Boolean with Import;
   function Current_Handler
     (Interrupt : Interrupt_ID) return Parameterless_Handler with Import;
   procedure Attach_Handler
     (New_Handler : Parameterless_Handler; Interrupt : Interrupt_ID)
     with Import;
   procedure Exchange_Handler
     (Old_Handler : out Parameterless_Handler;
      New_Handler : Parameterless_Handler;
      Interrupt   : Interrupt_ID) with Import;
   procedure Detach_Handler (Interrupt : Interrupt_ID) with Import;
   function Reference (Interrupt : Interrupt_ID) return System.Address
     with Import;

end Ada.Interrupts;
