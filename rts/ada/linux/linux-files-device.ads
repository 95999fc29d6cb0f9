--  SPDX-License-Identifier: GPL-2.0
--  A ready-made node for /dev. Each open() of it gets a new Open_File, whose
--  components have their default values. Call Node.Create to make it appear.

generic
   type Open_File is new File with private;
package Linux.Files.Device is

   type Simple_Node is new Files.Node with null record;

   overriding procedure Open
     (N : in out Simple_Node; Opened : out File_Access; Error : in out Errno);

   Node : Simple_Node;

end Linux.Files.Device;
