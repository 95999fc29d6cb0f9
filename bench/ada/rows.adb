--  SPDX-License-Identifier: GPL-2.0

package body Rows is
   generic
      Row : Number;
   procedure Apply;

   procedure Apply is
      procedure Once (Item : Input) with No_Inline;
      procedure Once (Item : Input) is
      begin
         Operate (Row, Item);
      end Once;
   begin
      for N in 1 .. Inputs loop
         Once (Input_At (N));
      end loop;
   end Apply;

   procedure Row_0 is new Apply (0);
   procedure Row_1 is new Apply (1);
   procedure Row_2 is new Apply (2);
   procedure Row_3 is new Apply (3);
   procedure Row_4 is new Apply (4);
   procedure Row_5 is new Apply (5);
   procedure Row_6 is new Apply (6);
   procedure Row_7 is new Apply (7);
   procedure Row_8 is new Apply (8);
   procedure Row_9 is new Apply (9);
   procedure Row_10 is new Apply (10);
   procedure Row_11 is new Apply (11);
   procedure Row_12 is new Apply (12);
   procedure Row_13 is new Apply (13);
   procedure Row_14 is new Apply (14);
   procedure Row_15 is new Apply (15);

   Table : constant array (Number) of access procedure :=
     (Row_0'Access, Row_1'Access, Row_2'Access, Row_3'Access,
      Row_4'Access, Row_5'Access, Row_6'Access, Row_7'Access,
      Row_8'Access, Row_9'Access, Row_10'Access, Row_11'Access,
      Row_12'Access, Row_13'Access, Row_14'Access, Row_15'Access);

   procedure Run (Row : Number) is
   begin
      Table (Row).all;
   end Run;
end Rows;
