--  SPDX-License-Identifier: GPL-2.0

with Linux.Module; use Linux.Module;

package Words is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "Lends ""Repeat"" \ 100%s"
     with Linker_Section => Info;

   function Repeat (Word : String; Times : Integer) return String
     with Export, External_Name => "words_repeat";
end Words;
