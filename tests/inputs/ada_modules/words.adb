--  SPDX-License-Identifier: GPL-2.0

with Ada.Strings.Fixed; use Ada.Strings.Fixed;

package body Words is
   function Repeat (Word : String; Times : Integer) return String is
     (Natural (Times) * Word);
end Words;
