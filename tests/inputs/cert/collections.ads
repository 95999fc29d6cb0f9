--  SPDX-License-Identifier: GPL-2.0

with Ada.Containers.Bounded_Vectors;
with Ada.Containers.Doubly_Linked_Lists;
with Ada.Containers.Hashed_Sets;
with Ada.Containers.Indefinite_Ordered_Maps;
with Ada.Containers.Multiway_Trees;
with Ada.Containers.Vectors;
with Ada.Strings.Unbounded.Hash; use Ada.Strings.Unbounded;

--  In a subprogram, each of these would take 3 KiB of the stack
package Collections is
   use Ada.Containers;

   package Lines is new Vectors (Positive, Unbounded_String);
   package Sorting is new Lines.Generic_Sorting;
   package Counts is new Indefinite_Ordered_Maps (String, Natural);
   package Words is new Hashed_Sets (Unbounded_String, Hash, "=");
   package Lists is new Doubly_Linked_Lists (Integer);
   package Few is new Bounded_Vectors (Positive, Integer);
   package Trees is new Multiway_Trees (Character);
end Collections;
