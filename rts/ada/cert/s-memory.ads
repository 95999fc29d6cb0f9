--  SPDX-License-Identifier: GPL-2.0

package System.Memory with Preelaborate is

   type size_t is mod 2**Standard'Address_Size;

   function Alloc (Size : size_t) return Address
     with Import, External_Name => "krts_ada_malloc";

   procedure Free (Ptr : Address)
     with Import, External_Name => "krts_ada_free";

end System.Memory;
