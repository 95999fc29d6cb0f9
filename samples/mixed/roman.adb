--  SPDX-License-Identifier: GPL-2.0

package body Roman is
   use Interfaces.C;

   procedure Write (File, Text : System.Address; Length : size_t)
     with Import, Convention => C, External_Name => "seq_write";

   function Digit (Value : Natural; One, Five, Ten : Character) return String
   is (case Value is
          when 4 => One & Five,
          when 9 => One & Ten,
          when 5 .. 8 => Five & (6 .. Value => One),
          when others => (1 .. Value => One));

   function Image (Item : Number) return String is
     ((1 .. Item / 1000 => 'M')
      & Digit (Item / 100 mod 10, 'C', 'D', 'M')
      & Digit (Item / 10 mod 10, 'X', 'L', 'C')
      & Digit (Item mod 10, 'I', 'V', 'X'));

   function Show (File : System.Address; Item : int) return int is
      Line : constant String := Image (Number (Item)) & ASCII.LF;
   begin
      Write (File, Line'Address, Line'Length);
      return 0;
   end Show;
end Roman;
