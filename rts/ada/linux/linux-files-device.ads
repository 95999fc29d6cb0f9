--  SPDX-License-Identifier: GPL-2.0
--  A node that gives each open() a new Open_File, as its defaults make it

generic
   type Open_File is new File with private;
package Linux.Files.Device is

   type Simple_Node is new Files.Node with null record;

   overriding procedure Open
     (N : in out Simple_Node; Opened : out File_Access; Error : in out Errno);

   Node : Simple_Node;

end Linux.Files.Device;
