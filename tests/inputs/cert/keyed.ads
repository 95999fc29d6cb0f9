--  SPDX-License-Identifier: GPL-2.0
--  Instances for Asserting, which would not fit its frame

with Ada.Containers.Hashed_Sets; use Ada.Containers;

package Keyed is
   function Hash (N : Integer) return Hash_Type is (Hash_Type (N))
     with Pre => N /= 13;
   function Key (N : Integer) return Integer is (N);

   package Sets is new Hashed_Sets (Integer, Hash, "=");
   package By_Key is new Sets.Generic_Keys (Integer, Key, Hash, "=");
end Keyed;
